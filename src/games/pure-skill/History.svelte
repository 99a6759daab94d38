<!-- @component Every finished round, with its prize and bids. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { type Card, rankOf, suitOf } from '../../equipment/cards';
  import PastRounds from '../../widgets/PastRounds.svelte';
  import SuitIcon from '../../widgets/SuitIcon.svelte';
  import { SUIT_COLOURS } from '../../widgets/suits';
  import type { Bid, View } from './shapes';
  import type { Text } from './text/en';
  import { type Standing, standingOf, totalOf, valueOf } from './values';

  interface Props {
    view: View;
    order: Seat[];
    nameOf: (seat: Seat) => string;
    words: Text['board'];
    onclose: () => void;
  }

  const { view, order, nameOf, words, onclose }: Props = $props();
  const anyRandom = $derived(view.rounds.some(({ bids }) => bids.some(({ by }) => by !== 'player')));
</script>

{#snippet chip(card: Card, mark = '')}
  <span class="chip" style:color={SUIT_COLOURS[suitOf(card)]}>
    {rankOf(card)}<SuitIcon suit={suitOf(card)} />{mark}
  </span>
{/snippet}

{#snippet bidCell({ card, by }: Bid, standing: Standing, prize: Card)}
  <td class={standing}>
    {@render chip(card, by === 'player' ? '' : words.randomMark)}
    {#if standing === 'highest'}<small>{words.gain(valueOf(prize))}</small>{/if}
    {#if standing === 'tied'}<small>{words.standing.tied}</small>{/if}
  </td>
{/snippet}

<PastRounds {onclose}>
  <table>
    <thead>
      <tr>
        <th scope="col" class="number"><span class="visually-hidden">{words.roundColumn}</span></th>
        <th scope="col">{words.prize}</th>
        {#each order as seat (seat)}<th scope="col"><bdi>{nameOf(seat)}</bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each view.rounds as round, index (round.prize)}
        <tr>
          <th scope="row" class="number">{index + 1}</th>
          <td class={{ discarded: round.taker === null }}>{@render chip(round.prize)}</td>
          {#each order as seat (seat)}
            {@render bidCell(at(round.bids, seat), standingOf(round, seat), round.prize)}
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" colspan="2">{words.total}</th>
        {#each order as seat (seat)}<td>{totalOf(at(view.bidders, seat).take)}</td>{/each}
      </tr>
    </tfoot>
  </table>
  {#if anyRandom}<p>{words.randomNote}</p>{/if}
</PastRounds>

<style>
  table {
    width: 100%;
    min-width: 16rem;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 4px 3px;
    text-align: start;
  }

  th {
    overflow: hidden;
    color: var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  thead th:nth-child(2) {
    width: 3.7rem;
  }

  .number {
    width: 1.6rem;
  }

  tbody tr,
  tfoot tr {
    border-top: 1px solid var(--line);
  }

  tfoot td {
    font: 600 1.3rem var(--font-display);
  }

  .chip {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-width: 42px;
    padding: 2px 3px;
    border: 1px solid var(--card-edge);
    border-radius: 5px;
    background: var(--card);
    font: 650 0.9rem / 1.3 var(--font-display);
  }

  .discarded .chip {
    opacity: 0.6;
    text-decoration: line-through;
  }

  .highest .chip {
    border-color: var(--brass-deep);
    background: var(--brass-light);
  }

  small {
    color: var(--good);
    font-size: 0.75rem;
    font-weight: 700;
  }

  .tied small {
    color: var(--bad);
  }

  p {
    margin-top: 8px;
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
</style>
