<!--
@component
The cards that a player holds. It knows no rules: it is told how each card stands, and reports taps.
It fills its container's width, and `--card-width` sets the size of a card. A `--squeeze` over 1 lets a row
hold that many times more cards before it breaks. Beside a table screen the cards are `--enlargement` times as large.
-->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { at } from '../engine/lists';
  import type { Card } from '../equipment/cards';
  import { fanOut, stepThrough, type Place } from './fan';
  import { getLook } from './pattern';
  import PlayingCard from './PlayingCard.svelte';
  import { getSetting } from './setting';
  import { steadyList } from './steady';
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
    cards: given,
    selected: lifted = [],
    dimmed: refused = [],
    marked: arrived = [],
    disabled = false,
    capacity = 0,
    label = text.hand,
    onpick,
  }: Props = $props();

  const id = $props.id();
  const look = $derived.by(getLook());
  const setting = $derived.by(getSetting());
  const held = $derived.by(steadyList(() => given));
  const selected = $derived.by(steadyList(() => lifted));
  const dimmed = $derived.by(steadyList(() => refused));
  const marked = $derived.by(steadyList(() => arrived));
  const cards = $derived([...new Set(held)]);
  let group = $state<HTMLElement>();
  let spare = $state<number>();
  let room = $state(0);
  let widestStep = $state(0);
  let rowStep = $state(0);
  let lastFocused = $state(0);

  const fan = $derived(fanOut(cards.length, spare ?? Infinity));
  const rows = $derived(Math.max(fan.rows, fanOut(capacity, spare ?? Infinity).rows));
  const tabStop = $derived(Math.min(lastFocused, cards.length - 1));

  /** Puts the keyboard on the first card that may be chosen, or failing that the first, or the empty hand. */
  export function focus(): void {
    const allowed = group?.querySelector<HTMLElement>('[aria-disabled="false"]');
    (allowed ?? group?.querySelector('button') ?? group)?.focus({ preventScroll: true });
  }

  // A card that leaves with the focus hands it to its neighbour.
  $effect.pre(() => {
    const focused = document.activeElement;
    const staying: readonly unknown[] = cards;
    const ours = focused instanceof HTMLButtonElement && untrack(() => group)?.contains(focused);
    if (ours && !staying.includes(focused.dataset.card)) void tick().then(catchFocus);
  });

  function catchFocus(): void {
    if (document.activeElement !== document.body) return;
    (group?.querySelector<HTMLElement>('[tabindex="0"]') ?? group)?.focus({ preventScroll: true });
  }

  /** In plain pixels, since each card's style is worked out again in every frame of a glide. */
  function translationTo({ row, offset }: Place): string {
    const step = Math.min(widestStep, room / Math.max(1, fan.columns - 1));
    return `${offset * step}px ${(row + (rows - fan.rows) / 2) * rowStep}px`;
  }

  function moveFocus(event: KeyboardEvent, index: number): void {
    const next = stepThrough(fan, index, event.key);
    if (next === undefined) return;
    event.preventDefault();
    group?.querySelectorAll('button')[next]?.focus();
  }
</script>

<div
  class={['hand', { large: setting === 'hand' }]}
  role="group"
  aria-label={label}
  tabindex="-1"
  bind:this={group}
  style:--rows={rows}
>
  <div class="ruler" bind:clientWidth={room} bind:clientHeight={rowStep}></div>
  <div class="ruler squeezed" bind:clientWidth={spare} bind:clientHeight={widestStep}></div>
  <!-- Cards drawn before the width is known would slide from the wrong places. -->
  {#if spare !== undefined}
    <div class="middle">
      {#each cards as card, index (card)}
        {const copies = $derived(held.filter((other) => other === card).length)}
        <div class="place" style:translate={translationTo(at(fan.places, index))}>
          <button
            class={{ dimmed: dimmed.includes(card) }}
            type="button"
            data-card={card}
            aria-label={copies > 1
              ? `${look.names.card(card)} ${text.copies(copies)}`
              : look.names.card(card)}
            aria-pressed={selected.includes(card)}
            aria-disabled={disabled || dimmed.includes(card)}
            aria-describedby={marked.includes(card) ? `${id}-${card}` : undefined}
            tabindex={index === tabStop ? 0 : -1}
            onclick={() => disabled || onpick(card)}
            onfocus={() => (lastFocused = index)}
            onkeydown={(event) => moveFocus(event, index)}
          >
            <PlayingCard {card} />
            {#if copies > 1}<span class="copies">{text.copies(copies)}</span>{/if}
            {#if marked.includes(card)}<span class="mark" id="{id}-{card}">{text.marked}</span>{/if}
          </button>
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .hand {
    --width: var(--card-width, 62px);
    --lift: calc(var(--width) * 0.2);
    --row-step: max(var(--target), var(--width) * 0.92);

    position: relative;
    isolation: isolate;
    width: 100%;
    height: calc(var(--lift) + var(--width) * 1.4 + (var(--rows) - 1) * var(--row-step));
  }

  .large {
    --width: calc(var(--card-width, 62px) * var(--enlargement, 1.25));
    --row-step: max(var(--target), var(--width) * 0.78);
  }

  @media (max-height: 440px) {
    .large {
      --width: calc(var(--card-width, 62px) * var(--enlargement, 1.1));
    }
  }

  .ruler {
    position: absolute;
    width: calc(100% - var(--width));
    height: var(--row-step);
    visibility: hidden;
  }

  .squeezed {
    width: calc((100% - var(--width)) * var(--squeeze, 1));
    height: max(var(--target), var(--width) * 0.8);
  }

  .middle {
    position: absolute;
    top: var(--lift);
    left: calc(50% - var(--width) / 2);
    width: var(--width);
  }

  /* A dozen of these move at once, so they and their buttons have as little style to work out as can be. */
  .place {
    position: absolute;
    width: 100%;
    pointer-events: none;
    transition-property: translate;
    transition-duration: var(--glide);
  }

  button {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 9% / 6.4%;
    pointer-events: auto;
    transition-property: transform;
    transition-duration: var(--quick);
    transition-timing-function: ease-out;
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
  .dimmed::before {
    position: absolute;
    inset: 0;
    border-radius: 9% / 6.4%;
    background-color: var(--felt-deep);
    opacity: 0.42;
    content: '';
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
