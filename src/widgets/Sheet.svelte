<!-- @component A modal panel that is open while it is mounted: at the bottom of a phone, centred when there is room. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { keepFocus } from './keep-focus';
  import { avoidKeyboard } from './keyboard';
  import Overheard from './Overheard.svelte';
  import { sheetText } from './text/chosen';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** Stays in view while the rest scrolls. */
    footer?: Snippet;
  }

  const { title, onclose, children, footer }: Props = $props();
  const titleId = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // A dialog that is removed, rather than closed, does not hand the focus back.
    return () => queueMicrotask(() => handBack(opener));
  }

  /** If what opened the sheet has gone too, the focus starts again from the screen's heading. */
  function handBack(opener: Element | null): void {
    if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus({ preventScroll: true });
    if (document.activeElement === document.body)
      document.querySelector('h1')?.focus({ preventScroll: true });
  }

  /** Safari's keyboard scrolls only what has the focus, so a body with no control in it must be able to take it. */
  function scrollByKeys(body: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (body.scrollHeight > body.clientHeight && !body.querySelector('button, a, input, summary'))
        body.tabIndex = 0;
      else body.removeAttribute('tabindex');
    });
    observer.observe(body);
    return () => observer.disconnect();
  }

  // A drag that selects text and ends outside the panel is also a click on the dialog.
  let pressedOutside = false;
</script>

<dialog
  aria-labelledby={titleId}
  {onclose}
  onpointerdown={(event) => (pressedOutside = event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && onclose()}
  {@attach showModal}
  {@attach avoidKeyboard}
  {@attach keepFocus}
>
  <!-- A section, so that its header and footer are not taken for the page's. -->
  <section class="panel">
    <header>
      <h2 id={titleId} tabindex="-1"><bdi>{title}</bdi></h2>
      <button class="button icon" aria-label={sheetText.close} onclick={onclose}><X size={22} /></button>
    </header>
    <div class="body" {@attach scrollByKeys}>{@render children()}</div>
    {#if footer}
      <footer>{@render footer()}</footer>
    {/if}
  </section>
  <Overheard />
</dialog>

<style>
  dialog {
    --focus: var(--jade);
    container: screen / inline-size;
    position: fixed;
    inset: 0;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: max(20px, env(safe-area-inset-top)) 0 0;
    overflow: hidden;
    border: 0;
    background: none;
    color: var(--ink);
    font: 1rem/1.4 var(--font-body);
    text-align: start;
  }

  dialog[open] {
    display: flex;
    align-items: flex-end;
    justify-content: center;
  }

  dialog::backdrop {
    background: rgb(4 16 12 / 60%);
  }

  .panel {
    display: flex;
    flex-direction: column;
    width: min(100%, 32.5rem);
    max-height: 100%;
    padding-bottom: env(safe-area-inset-bottom);
    border-radius: 22px 22px 0 0;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--felt-line),
      var(--shadow);
    animation: rise var(--glide) cubic-bezier(0.2, 0.9, 0.3, 1);
  }

  header {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    padding-block: 10px 4px;
    padding-inline: 20px 10px;
  }

  h2 {
    padding-block: 6px;
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }

  .body {
    padding: 6px 20px 20px;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
    scroll-padding-block: 8px;
  }

  footer {
    padding: 12px 20px;
    border-top: 1px solid var(--line);
  }

  /* With enlarged text, a fixed header and footer would leave no room between them, so all three scroll. */
  @container screen (max-width: 16rem) {
    .panel {
      display: block;
      overflow: hidden auto;
      overscroll-behavior: contain;
    }

    h2 {
      font-size: 1.1rem;
      hyphens: auto;
    }

    .body {
      overflow: visible;
    }

    header,
    .body,
    footer {
      padding-inline: 12px;
    }
  }

  @media (min-width: 600px) and (min-height: 480px) {
    dialog[open] {
      align-items: center;
      padding-block: 32px;
    }

    .panel {
      border-radius: 22px;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 40px;
    }
  }
</style>
