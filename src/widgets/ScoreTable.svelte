<!-- @component A score sheet on paper: a column for each player or team, a row for each hand, and the totals. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import { text } from './text';

  interface Props {
    names: string[];
    rows: number[][];
    totals: number[];
    /** The columns that are in the lead. */
    leaders: number[];
    /** The match is over, so the leaders have won. */
    final?: boolean;
    /** Draws one score, given its row and column, where a bare number won't do. */
    cell?: Snippet<[number, number, number]>;
  }

  const { names, rows, totals, leaders, final = false, cell }: Props = $props();
  const Mark = $derived(final ? Trophy : Crown);

  function showLatest(scroller: HTMLElement): void {
    // Measuring now would lay the page out in the same task that has just built it.
    if (rows.length > 0) requestAnimationFrame(() => (scroller.scrollTop = scroller.scrollHeight));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard can scroll only what it can reach.) -->
<div class="scroller" role="group" aria-label={text.seat.score} tabindex="0" {@attach showLatest}>
  <table class={{ final }} style:--columns={names.length} data-testid="score-sheet">
    <thead>
      <tr>
        <th scope="col">{text.sheet.hand}</th>
        {#each names as name, column (column)}
          <th class={{ leader: leaders.includes(column) }} scope="col" title={name}><bdi>{name}</bdi></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as scores, row (row)}
        <tr>
          <th scope="row">{row + 1}</th>
          {#each scores as score, column (column)}
            <td>
              {#if cell}{@render cell(score, row, column)}{:else}{score}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{text.sheet.total}</th>
        {#each totals as total, column (column)}
          <td class={{ leader: leaders.includes(column) }}>
            {total}
            {#if leaders.includes(column)}
              <Mark size="0.7em" role="img" aria-label={final ? text.sheet.winner : text.seat.leader} />
            {/if}
          </td>
        {/each}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  .scroller {
    min-height: 0;
    overflow: auto;
    outline-offset: -3px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--ink);
  }

  table {
    width: 100%;
    /* Under enlarged text it scrolls sideways, and cuts no score short. */
    min-width: calc(2.75em + var(--columns) * 2.2em);
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    text-align: center;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.3em 0.15em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  td :global(svg) {
    display: inline-block;
  }

  th {
    font-size: 0.875em;
  }

  bdi {
    display: -webkit-box;
    overflow: hidden;
    line-height: 1.15;
    white-space: normal;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  th:first-child {
    width: max(var(--label-width, 44px), 3.9em);
    color: var(--ink-soft);
    font-size: 0.75em;
    font-weight: 500;
  }

  thead th,
  tfoot :is(th, td) {
    position: sticky;
    background: var(--panel);
  }

  thead th {
    top: 0;
    padding-block: 0.55em;
    border-bottom: 1px solid var(--line);
  }

  tbody tr:last-child {
    background: color-mix(in srgb, var(--brass) 16%, transparent);
  }

  tfoot :is(th, td) {
    bottom: 0;
    border-top: 3px double var(--line);
  }

  /* In a narrow column the leader's mark drops below the total, instead of cutting it short. */
  tfoot td {
    white-space: normal;
    font: 650 1.25em / 1.3 var(--font-display);
  }

  .leader {
    color: var(--leader);
  }

  .final .leader {
    color: var(--bad);
  }
</style>
