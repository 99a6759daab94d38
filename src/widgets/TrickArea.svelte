<!--
@component
The trick in the middle of a `TrickTable`. Each card slides in from its player's side, and a finished trick is
swept to its taker at the end of `wait`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat, Viewer } from '../engine/game';
  import { at } from '../engine/lists';
  import { seatAt, type Trick } from '../equipment/tricks';
  import PlayingCard from './PlayingCard.svelte';
  import { sideOf, SIDES, TOWARDS } from './sides';
  import { text } from './text';

  interface Props {
    trick: Trick;
    viewer: Viewer;
    nameOf: (seat: Seat) => string;
    /** Who has taken the trick, once it is finished. */
    taker?: Seat;
    /** How long a finished trick stays up, in milliseconds. */
    wait: number;
    /** Shown on the taker's card. */
    tag?: string;
    /** Shown in the middle while there is no card. */
    children?: Snippet;
  }

  const { trick, viewer, nameOf, taker, wait, tag, children }: Props = $props();

  /** In degrees, by order of play, so that the cards look tossed and not filed. */
  const TILTS = [-4, 3, -2, 5];

  const sweep = $derived(taker === undefined ? undefined : TOWARDS[sideOf(taker, viewer)]);
</script>

<div
  class={['trick', { taken: sweep }]}
  role="group"
  aria-label={text.trick.label}
  data-testid="trick"
  style:--wait="{wait}ms"
  style:--to-x={sweep?.x}
  style:--to-y={sweep?.y}
>
  {#if trick.cards.length === 0}<div class="idle">{@render children?.()}</div>{/if}
  {#each trick.cards as card, position (card)}
    {const seat = $derived(seatAt(trick, position, SIDES.length))}
    {const { x, y } = $derived(TOWARDS[sideOf(seat, viewer)])}
    <div
      class={['place', { best: seat === taker }]}
      role="group"
      aria-label={text.trick.playedBy(nameOf(seat))}
      style:--x={x}
      style:--y={y}
    >
      <div class="card" style:rotate="{at(TILTS, position)}deg">
        <PlayingCard {card} />
        {#if tag && seat === taker}<span class="tag">{tag}</span>{/if}
      </div>
    </div>
  {/each}
</div>

<style>
  .trick {
    --width: min(30cqw, 31cqh, 6.4em);
    --slide: min(var(--glide), var(--wait) / 4);

    position: relative;
    display: grid;
    place-items: center;
    width: calc(var(--width) * 3.2);
    height: calc(var(--width) * 3.2);
    border-radius: 50%;
    background: radial-gradient(closest-side, transparent 30%, var(--felt-well) 160%);
    box-shadow: inset 0 0 0 1px var(--felt-line);
  }

  .place {
    position: absolute;
    width: var(--width);
    translate: calc(var(--x) * 100%) calc(var(--y) * 53%);
  }

  .card {
    position: relative;
    border-radius: 9% / 6.4%;
    animation: arrive var(--slide) cubic-bezier(0.2, 0.8, 0.3, 1);
  }

  .taken .place {
    animation: sweep var(--slide) calc(var(--wait) - var(--slide)) ease-in forwards;
  }

  .best {
    z-index: 1;
  }

  .best .card {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 18px 3px var(--brass);
  }

  .tag {
    position: absolute;
    top: -0.6em;
    right: -0.6em;
    padding: 0.1em 0.45em;
    border-radius: 1em;
    background: var(--brass);
    box-shadow: var(--card-shadow);
    color: var(--on-brass);
    font: 700 1.05em / 1.3 var(--font-display);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: calc(var(--x) * 130%) calc(var(--y) * 110%);
    }
  }

  @keyframes sweep {
    60% {
      opacity: 1;
    }

    to {
      opacity: 0;
      scale: 0.45;
      translate: calc(var(--to-x) * 50cqw) calc(var(--to-y) * 58cqh);
    }
  }
</style>
