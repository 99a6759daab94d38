<!-- @component The header's hint button, and the card that it opens under the header. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import X from '@lucide/svelte/icons/x';
  import { botsText } from '../text';
  import { getRoom } from '../table/room.svelte';
  import type { Hint } from './hint.svelte';

  const { hint }: { hint: Hint } = $props();
  const text = botsText.hint;
  const room = getRoom();
  let opener: HTMLElement | undefined = $state();

  function toggle(): void {
    if (!hint.available) room.toast = { text: text.notNow };
    else if (hint.open) hint.close();
    else void hint.ask();
  }

  function close(): void {
    hint.close();
    opener?.focus();
  }

  function follow(): void {
    void hint.follow();
    opener?.focus();
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && hint.close()} />

<button
  bind:this={opener}
  class="button icon opener"
  aria-label={text.ask}
  aria-disabled={!hint.available}
  aria-expanded={hint.open}
  onclick={toggle}
>
  <Lightbulb size={22} />
</button>
<div aria-live="polite">
  {#if hint.open}
    <section aria-label={text.ask} data-testid="hint">
      <!-- A long hint scrolls, which a keyboard can do only with the focus. -->
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <p tabindex={hint.advice?.includes('\n') ? 0 : undefined}>
        {hint.thinking ? text.thinking : (hint.advice ?? text.none)}
      </p>
      {#if hint.move}<button class="button" onclick={follow}>{text.follow}</button>{/if}
      <button class="button icon" aria-label={text.close} onclick={close}><X size={20} /></button>
    </section>
  {/if}
</div>

<style>
  .opener[aria-disabled='true'] {
    opacity: 0.45;
  }

  .opener[aria-expanded='true'] {
    color: var(--brass);
  }

  /* It hangs from the header, so that the question which it answers can still be read. */
  section {
    position: absolute;
    inset: 100% 0 auto;
    z-index: 2;
    display: flex;
    align-items: center;
    width: min(100% - 12px, 460px);
    margin-inline: auto;
    padding-inline-start: 12px;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--ink);
  }

  p {
    flex: 1;
    max-height: 32dvh;
    padding-block: 6px;
    padding-inline-end: 8px;
    overflow-y: auto;
    font-size: 0.9375rem;
    font-weight: 600;
    line-height: 1.25;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }

  section .button {
    flex: none;
    margin-block: 3px;
    color: var(--ink);
  }
</style>
