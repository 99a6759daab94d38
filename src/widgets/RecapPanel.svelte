<!-- @component The scores after a hand. It is no modal, so that the chat and a shared device's curtain stay in reach. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { text } from './text';

  interface Props {
    /** The match has ended. */
    over: boolean;
    /** The viewer has a seat. */
    seated: boolean;
    heading: Snippet;
    children: Snippet;
    ondismiss: () => void;
  }

  const { over, seated, heading, children, ondismiss }: Props = $props();
  const titleId = $props.id();

  function takeFocus(button: HTMLElement): void {
    // With no seat, the focus may be on the curtain, and belongs there.
    // Focusing at once would lay the page out in the same task that has just built the scores.
    if (seated) requestAnimationFrame(() => button.focus({ preventScroll: true }));
  }
</script>

<div class="shade">
  <div class={['room', { over, watching: !seated && !over }]}>
    <section aria-labelledby={titleId}>
      <header id={titleId}>{@render heading()}</header>
      <div class="scores">{@render children()}</div>
      <button
        type="button"
        class={['button', { primary: !over }]}
        data-testid={over ? undefined : 'dismiss'}
        onclick={ondismiss}
        {@attach takeFocus}
      >
        {over ? text.recap.putAway : text.recap.dismiss}
      </button>
    </section>
  </div>
</div>

<style>
  .shade {
    container: recap / size;
    position: absolute;
    inset: 0;
    z-index: 2;
    background: linear-gradient(transparent, color-mix(in srgb, var(--felt-deep) 80%, transparent) 4%);
  }

  .room {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 440px);
    place-content: center;
    align-items: center;
    height: 100%;
    padding: 8px 12px;
  }

  /* The screen hangs its curtain, or its button for the result, at the foot of the board. */
  .watching {
    padding-bottom: calc(156px * var(--overhang));
  }

  .over {
    padding-bottom: calc(62px * var(--overhang));
  }

  section {
    --focus: var(--jade);
    --label-width: 44px;

    display: flex;
    flex-direction: column;
    gap: 10px;
    max-height: 100%;
    padding: 14px;
    border-radius: 20px;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--felt-line),
      var(--shadow);
    color: var(--ink);
    /* Large text grows only as far as leaves room for four names. */
    font-size: min(1rem, max(16px, min(6cqw, 6cqh)));
    animation: rise var(--glide) ease-out;
  }

  /* As in `PlayingCard`, for the small cards. */
  section :global(text) {
    text-rendering: geometricPrecision;
  }

  header :global(h2) {
    font-size: 1.3em;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .scores {
    display: flex;
    flex-direction: column;
    min-height: 0;
    max-height: 100%;
    overflow-y: auto;
  }

  @container recap (min-aspect-ratio: 3 / 2) and (max-height: 440px) {
    .room {
      grid-template-columns: minmax(0, 620px);
    }

    .watching {
      padding-bottom: calc(88px * var(--overhang));
    }

    section {
      display: grid;
      grid-template: 'title scores' minmax(0, 1fr) 'button scores' auto / 170px minmax(0, 1fr);
      padding: 10px;
    }

    header {
      align-self: center;
    }

    .scores {
      grid-area: scores;
    }
  }

  @container recap (min-width: 700px) and (min-height: 640px) {
    .room {
      grid-template-columns: minmax(0, 560px);
    }

    section {
      gap: 16px;
      padding: 22px;
      font-size: 1.15rem;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 24px;
    }
  }
</style>
