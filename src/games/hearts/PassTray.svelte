<!-- @component The middle of the table before play: which way the cards go, and the three that are going. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { Seat } from '../../engine/game';
  import { range } from '../../engine/lists';
  import type { Card } from '../../equipment/cards';
  import PlayingCard from '../../widgets/PlayingCard.svelte';
  import { receiverFrom } from './passing';
  import { PASS_SIZE, type View } from './shapes';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    lifted: Card[];
    leaving: Card[];
    nameOf: (seat: Seat) => string;
    words: BoardText;
  }

  const { view, lifted, leaving, nameOf, words }: Props = $props();

  const ARROWS = { left: ArrowLeft, right: ArrowRight, across: ArrowUp, hold: undefined };

  const Arrow = $derived(ARROWS[view.direction]);
  const gone = $derived([...view.passed, ...leaving]);
  const cards = $derived(gone.length > 0 ? gone : lifted);
</script>

<div class="tray">
  <span class="arrow"><Arrow size="1.5em" strokeWidth={2.5} /></span>
  <div class="slots">
    {#each range(PASS_SIZE) as index (index)}
      {const card = $derived(cards[index])}
      <div class="slot" style:--lean={index - 1}>
        {#if card || view.seat === null}<div class="card"><PlayingCard {card} /></div>{/if}
      </div>
    {/each}
  </div>
  <p>
    {#if view.seat !== null && gone.length > 0}
      {words.passedTo(nameOf(receiverFrom(view.seat, view.direction)))}
    {:else}
      {words.passes[view.direction]}
    {/if}
  </p>
</div>

<style>
  .tray {
    --width: min(25cqw, 30cqh, 5.4em);

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: min(0.9em, 4cqh);
    justify-items: center;
    width: 100%;
  }

  .arrow {
    padding: 0.4em;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1.5px var(--brass);
    color: var(--brass-light);
  }

  .slots {
    display: flex;
    gap: calc(var(--width) * 0.14);
  }

  .slot {
    width: var(--width);
    aspect-ratio: 5 / 7;
    border-radius: 9% / 6.4%;
    outline: 1.5px dashed var(--felt-line);
    outline-offset: -2px;
    background: var(--felt-well);
    rotate: calc(var(--lean) * 6deg);
    translate: 0 calc(var(--lean) * var(--lean) * 4%);
  }

  .card {
    position: relative;
    animation: arrive var(--quick) ease-out;
  }

  p {
    max-width: 100%;
    overflow: hidden;
    font: 600 1.15em / 1.3 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 40%;
    }
  }
</style>
