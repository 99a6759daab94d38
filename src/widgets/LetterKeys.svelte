<!-- @component The alphabet as keys, seven to a row, with room for two more. A real keyboard works them too. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ALPHABET } from '../equipment/words';

  interface Props {
    label: string;
    /** Tells a screen reader what the keys of a real keyboard do. */
    help: string;
    /** What the keys have chosen so far, which a screen reader says as it changes. */
    echo: string;
    disabled?: boolean;
    /** A `struck` key is crossed out, and can still be picked. */
    lookOf?: (letter: string) => 'plain' | 'chosen' | 'struck';
    /** What a screen reader is to say, where that is more than the letter. */
    nameOf?: (letter: string) => string;
    onpick: (letter: string) => void;
    /** Takes any other key, and says whether it was of use. */
    onkey?: (key: string) => boolean;
    /** Up to two more buttons. */
    children?: Snippet;
  }

  const { label, help, echo, disabled = false, lookOf, nameOf, onpick, onkey, children }: Props = $props();
  const id = $props.id();

  let keys: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    const within = (selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    if (disabled || event.ctrlKey || event.metaKey || event.altKey || within('dialog, input, textarea'))
      return;
    // Bare letters are shortcuts, so they can be switched off, and never act from a control off the board.
    if (document.documentElement.dataset.letterKeys === 'off' && !keys.contains(document.activeElement))
      return;
    if (within('button, a, select') && !within('main')) return;
    // Enter belongs to a button that was reached with Tab.
    if (key === 'Enter' && within('button:not([data-letter])')) return;
    if (ALPHABET.includes(key.toLowerCase())) {
      onpick(key.toLowerCase());
      // A button that was last clicked would otherwise take the Enter that follows.
      keys.focus({ preventScroll: true });
    } else if (!onkey?.(key)) return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<span {id} hidden>{help}</span>
<span class="visually-hidden" aria-live="polite">{echo}</span>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (one stop for all the letters, which are typed) -->
<div class="keys" role="group" aria-label={label} aria-describedby={id} tabindex="0" bind:this={keys}>
  {#each ALPHABET as letter (letter)}
    <button
      type="button"
      class={['key', lookOf?.(letter)]}
      tabindex="-1"
      data-letter={letter}
      aria-label={nameOf?.(letter)}
      {disabled}
      onclick={() => onpick(letter)}
    >
      {letter}
    </button>
  {/each}
  {@render children?.()}
</div>

<style>
  .keys {
    display: grid;
    grid-auto-rows: max(var(--target), min(3em, 15cqw));
    grid-template-columns: repeat(7, minmax(0, 1fr));
    width: 100%;
    border-radius: 0.7em;
    outline-offset: 0;
  }

  /* The gaps are borders, so that a tap between two keys still lands on one. */
  .keys > :global(button) {
    display: grid;
    place-items: center;
    border: 2px solid transparent;
    border-radius: 0.7em;
    background: var(--felt-well) padding-box;
    outline-offset: -2px;
    user-select: none;
  }

  .keys > .key {
    border-radius: 0.5em;
    background: var(--card) padding-box;
    box-shadow: inset 0 -3px 0 var(--card-edge);
    color: var(--suit-spades);
    font: 650 min(1.5em, 9cqw) / 1 var(--font-display);
    text-transform: uppercase;
    transition: opacity var(--quick);
  }

  .keys > .chosen {
    background-color: var(--brass);
    box-shadow: inset 0 0 0 3px var(--on-brass);
    color: var(--on-brass);
  }

  .keys > .struck {
    background: linear-gradient(
        to top right,
        var(--felt-well) calc(50% - 1px),
        var(--felt-line) 0 calc(50% + 1px),
        var(--felt-well) 0
      )
      padding-box;
    box-shadow: none;
    color: var(--on-felt-soft);
    font-weight: 400;
  }

  .keys > .key:active:enabled {
    scale: 0.94;
  }

  .keys > :global(button:disabled) {
    opacity: 0.35;
    cursor: default;
  }
</style>
