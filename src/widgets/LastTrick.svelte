<!-- @component A sheet with a finished trick laid out in the order of play. -->
<script lang="ts">
  import type { Seat } from '../engine/game';
  import { seatAt, type Trick } from '../equipment/tricks';
  import PlayingCard from './PlayingCard.svelte';
  import Sheet from './Sheet.svelte';
  import { text } from './text';

  interface Props {
    trick: Trick;
    taker: Seat;
    nameOf: (seat: Seat) => string;
    summary: string;
    onclose: () => void;
  }

  const { trick, taker, nameOf, summary, onclose }: Props = $props();
</script>

<Sheet title={text.trick.last} {onclose}>
  <ol>
    {#each trick.cards as card, position (card)}
      {const seat = $derived(seatAt(trick, position, trick.cards.length))}
      <li class={{ best: seat === taker }}>
        <div><PlayingCard {card} /></div>
        <bdi>{nameOf(seat)}</bdi>
        {#if position === 0}<small>{text.trick.led}</small>{/if}
      </li>
    {/each}
  </ol>
  <p>{summary}</p>
</Sheet>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.25rem, 1fr));
    gap: 10px;
    justify-content: center;
    padding: 16px 12px 10px;
    border-radius: var(--radius);
    background: var(--felt);
    color: var(--on-felt);
    text-align: center;
  }

  div {
    max-width: 76px;
    margin: 0 auto 6px;
    border-radius: 9% / 6.4%;
  }

  .best div {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 14px 2px var(--brass);
  }

  bdi {
    display: block;
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--on-felt-soft);
  }

  p {
    margin-top: 12px;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
</style>
