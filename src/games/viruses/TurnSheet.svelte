<!-- @component What the referee would post: the standings, and the last turn's moves, generation and point. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import SeatMark from '../../widgets/SeatMark.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import { fatesIn } from './captions';
  import { countOf } from './life';
  import { sceneOfReport } from './scene';
  import type { View } from './shapes';
  import type { Text } from './text/en';

  interface Props {
    view: View;
    players: Player[];
    words: Text['board'];
    onrepeat: () => void;
    onclose: () => void;
  }

  const { view, players, words, onrepeat, onclose }: Props = $props();

  const last = $derived(view.last);
  const nameOf = (seat: Seat): string => at(players, seat).name;
  const ranked = $derived(
    view.carriers
      .map((carrier, seat) => ({ ...carrier, seat, cells: countOf(view.cells, seat) }))
      .sort((first, second) => second.points - first.points || second.cells - first.cells),
  );
</script>

{#snippet footer()}
  <button type="button" class="button primary" onclick={onrepeat}>{words.watchAgain}</button>
{/snippet}

<Sheet title={last ? words.turn(last.turn) : words.standings} {onclose} footer={last ? footer : undefined}>
  {#if last}
    <div class="story">
      <p><strong>{words.point(last, nameOf)}</strong></p>
      {#if last.eliminated.length > 0}<p>{words.eliminated(last.eliminated, nameOf)}</p>{/if}
      {#each last.cured as seat (seat)}<p>{words.cured(nameOf(seat))}</p>{/each}
      <p>{fatesIn(sceneOfReport(last), words)} {last.reseeded ? words.reseeded : ''}</p>
      <p>{words.area(last.area, view.area)}</p>
    </div>
  {/if}
  <table>
    <thead>
      <tr>
        <th scope="col">{words.columns.player}</th>
        <th scope="col">{words.columns.cells}</th>
        <th scope="col">{words.columns.points}</th>
      </tr>
    </thead>
    <tbody>
      {#each ranked as { seat, status, cells, points } (seat)}
        {const orders = $derived(last?.orders.filter((made) => made.seat === seat) ?? [])}
        <tr>
          <th scope="row">
            <SeatMark {seat} />
            <span>
              <bdi>{seat === view.viewer ? words.you(nameOf(seat)) : nameOf(seat)}</bdi>
              {#each orders as { order, conflict }, index (index)}
                <small class={{ conflict }}>
                  {words.order(order)}{conflict ? `: ${words.conflict}` : ''}
                </small>
              {/each}
              {#if status !== 'playing'}
                <small>{words.statuses[status]}</small>
              {:else if last && orders.length === 0}
                <small>{last.silent.includes(seat) ? words.timedOut : words.passed}</small>
              {/if}
            </span>
          </th>
          <td>{cells}</td>
          <td><strong>{points}</strong></td>
        </tr>
      {/each}
    </tbody>
  </table>
</Sheet>

<style>
  .story {
    display: grid;
    gap: 4px;
    margin-bottom: 10px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  th,
  td {
    padding: 5px 4px;
    text-align: end;
  }

  th:first-child {
    text-align: start;
    overflow-wrap: anywhere;
  }

  tbody th {
    display: flex;
    gap: 10px;
    align-items: center;
  }

  thead,
  small {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  small {
    display: block;
    font-weight: 400;
  }

  .conflict {
    color: var(--bad);
  }
</style>
