<!--
@component
The cards that a player holds. It knows no rules: it is told how each card stands, and reports taps.
It fills its container's width, and `--card-width` sets the size of a card. A `--squeeze` over 1 lets a row
hold that many times more cards before it breaks.
-->
<script lang="ts">
  import { at } from '../engine/lists';
  import type { Card } from '../equipment/cards';
  import { fanOut, stepThrough } from './fan';
  import { getLook } from './pattern';
  import PlayingCard from './PlayingCard.svelte';
  import { text } from './text';

  interface Props {
    /** Like cards, from several packs, lie on one another with their number. */
    cards: readonly Card[];
    /** Lifted, ready to be confirmed. */
    selected?: readonly Card[];
    /** Not allowed now. A tap is still reported, so that the board can say why. */
    dimmed?: readonly Card[];
    /** Flagged as newly arrived. */
    marked?: readonly Card[];
    /** No card can be chosen now, and taps are not reported. */
    disabled?: boolean;
    /** Keeps room for this many cards, so that the table does not shift as the hand empties. */
    capacity?: number;
    label?: string;
    onpick: (card: Card) => void;
  }

  const {
    cards: held,
    selected = [],
    dimmed = [],
    marked = [],
    disabled = false,
    capacity = 0,
    label = text.hand,
    onpick,
  }: Props = $props();

  const id = $props.id();
  const look = $derived.by(getLook());
  const cards = $derived([...new Set(held)]);
  let group = $state<HTMLElement>();
  let spare = $state<number>();
  let lastFocused = $state(0);

  const fan = $derived(fanOut(cards.length, spare ?? Infinity));
  const rows = $derived(Math.max(fan.rows, fanOut(capacity, spare ?? Infinity).rows));
  const tabStop = $derived(Math.min(lastFocused, cards.length - 1));

  /** Puts the keyboard on the first card that may be chosen, or failing that the first. */
  export function focus(): void {
    const allowed = group?.querySelector<HTMLElement>('[aria-disabled="false"]');
    (allowed ?? group?.querySelector('button'))?.focus({ preventScroll: true });
  }

  function moveFocus(event: KeyboardEvent, index: number): void {
    const next = stepThrough(fan, index, event.key);
    if (next === undefined) return;
    event.preventDefault();
    group?.querySelectorAll('button')[next]?.focus();
  }
</script>

<div
  class="hand"
  role="group"
  aria-label={label}
  bind:this={group}
  style:--rows={rows}
  style:--gaps={Math.max(1, fan.columns - 1)}
>
  <div class="ruler" bind:clientWidth={spare}></div>
  <!-- Cards drawn before the width is known would slide from the wrong places. -->
  {#if spare !== undefined}
    {#each cards as card, index (card)}
      {const place = $derived(at(fan.places, index))}
      {const copies = $derived(held.filter((other) => other === card).length)}
      <button
        class={{ dimmed: dimmed.includes(card) }}
        type="button"
        data-card={card}
        aria-label={copies > 1 ? `${look.names.card(card)} ${text.copies(copies)}` : look.names.card(card)}
        aria-pressed={selected.includes(card)}
        aria-disabled={disabled || dimmed.includes(card)}
        aria-describedby={marked.includes(card) ? `${id}-${card}` : undefined}
        tabindex={index === tabStop ? 0 : -1}
        style:--row={place.row + (rows - fan.rows) / 2}
        style:--offset={place.offset}
        onclick={() => disabled || onpick(card)}
        onfocus={() => (lastFocused = index)}
        onkeydown={(event) => moveFocus(event, index)}
      >
        <PlayingCard {card} />
        {#if copies > 1}<span class="copies">{text.copies(copies)}</span>{/if}
        {#if marked.includes(card)}<span class="mark" id="{id}-{card}">{text.marked}</span>{/if}
      </button>
    {/each}
  {/if}
</div>

<style>
  .hand {
    --width: var(--card-width, 62px);
    --lift: calc(var(--width) * 0.2);
    --row-step: max(var(--target), var(--width) * 0.92);

    container-type: inline-size;
    position: relative;
    isolation: isolate;
    width: 100%;
    height: calc(var(--lift) + var(--width) * 1.4 + (var(--rows) - 1) * var(--row-step));
  }

  .ruler {
    width: calc((100% - var(--width)) * var(--squeeze, 1));
  }

  button {
    --step: min(max(var(--target), var(--width) * 0.8), (100cqw - var(--width)) / var(--gaps));

    position: absolute;
    top: var(--lift);
    left: calc(50% - var(--width) / 2);
    width: var(--width);
    padding: 0;
    border: 0;
    border-radius: 9% / 6.4%;
    background: none;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    translate: calc(var(--offset) * var(--step)) calc(var(--row) * var(--row-step));
    transition:
      translate var(--glide) ease,
      transform var(--quick) ease-out;
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  button[aria-pressed='true'] {
    transform: translateY(calc(-1 * var(--lift)));
    box-shadow:
      0 0 0 3px var(--brass),
      var(--shadow);
  }

  button:focus-visible {
    outline: 3px solid var(--on-felt);
    outline-offset: 3px;
  }

  /* A veil of felt, which leaves the mark on top of it bright. */
  button::before {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--felt-deep);
    opacity: 0;
    content: '';
    transition: opacity var(--quick);
  }

  .dimmed::before {
    opacity: 0.42;
  }

  .mark {
    position: absolute;
    top: -8px;
    left: 3px;
    padding: 0 5px;
    border-radius: var(--radius-small);
    background: var(--brass);
    color: var(--on-brass);
    font: 700 10px / 13px var(--font-body);
    box-shadow: var(--card-shadow);
  }

  .copies {
    position: absolute;
    top: calc(var(--width) * 0.42);
    left: calc(var(--width) * 0.38);
    padding: 0 3px;
    border-radius: var(--radius-small);
    background: var(--felt-deep);
    color: var(--on-felt);
    font: 700 max(11px, var(--width) * 0.19) / 1.3 var(--font-body);
  }

  @media (hover: hover) {
    button[aria-disabled='false'][aria-pressed='false']:hover {
      transform: translateY(calc(var(--lift) / -4));
    }
  }
</style>
