<!-- @component Number tiles, of which one may be lifted. They are radio buttons, so the arrow keys move among them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getSetting } from './setting';

  interface Props {
    label: string;
    numbers: number[];
    lifted: number | undefined;
    disabled: boolean;
    onlift: (number: number) => void;
    /** One more control, after the tiles. */
    children?: Snippet;
  }

  /** As many targets as fit across a phone. */
  const MOST_ACROSS = 7;

  const { label, numbers, lifted, disabled, onlift, children }: Props = $props();
  const group = $props.id();
  const setting = $derived.by(getSetting());
  /** Beside a table screen the pad has the phone to itself, and is laid out as a keypad. */
  const large = $derived(setting === 'hand');
  const cells = $derived(numbers.length + (children ? (large ? 1 : 2) : 0));
  const widest = $derived(large ? Math.min(MOST_ACROSS, Math.ceil(Math.sqrt(cells))) : MOST_ACROSS);
  const rows = $derived(Math.ceil(cells / widest));
</script>

<div
  class={['pad', { disabled, large, tall: rows === 1 }]}
  style:--across={Math.ceil(cells / rows)}
  role="radiogroup"
  aria-label={label}
  tabindex={disabled && rows > 2 ? 0 : undefined}
>
  {#each numbers as number (number)}
    <label class={{ lifted: number === lifted }}>
      <input
        type="radio"
        name={group}
        data-number={number}
        checked={number === lifted}
        {disabled}
        onchange={() => onlift(number)}
      />
      {number}
    </label>
  {/each}
  {#if children}<div class="extra">{@render children()}</div>{/if}
</div>

<style>
  /* A long pad stops halfway down a row, which says that it scrolls. */
  .pad {
    --tile: max(var(--target), 3.1em);

    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(2.4em, 100% / var(--across) - 4px), 1fr));
    grid-auto-rows: var(--tile);
    gap: 4px;
    width: 100%;
    max-height: calc(var(--pad-rows, 2.5) * var(--tile) + 12px);
    padding: 4px;
    overflow-y: auto;
    overscroll-behavior: contain;
    scrollbar-color: var(--felt-line) transparent;
    scrollbar-width: thin;
  }

  .tall {
    --tile: max(var(--target), 3.7em);
  }

  .large {
    --numeral: calc(1em + 4em / var(--across));

    flex: 0 1 26em;
    grid-auto-rows: minmax(var(--tile), 1fr);
    max-height: none;
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: 0.45em;
    background: var(--card);
    box-shadow:
      inset 0 -3px 0 var(--card-edge),
      var(--card-shadow);
    color: var(--suit-spades);
    font: 650 var(--numeral, 1.35em) / 1 var(--font-display);
    transition:
      translate var(--quick),
      opacity var(--quick);
  }

  .lifted {
    background: var(--brass-light);
    box-shadow:
      inset 0 0 0 2px var(--brass-deep),
      inset 0 -4px 0 var(--brass-deep),
      var(--card-shadow);
    translate: 0 -3px;
  }

  .disabled label:not(.lifted) {
    opacity: 0.45;
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
  }

  input:enabled {
    cursor: pointer;
  }

  .pad:not(.large) .extra {
    grid-column: span 2;
  }
</style>
