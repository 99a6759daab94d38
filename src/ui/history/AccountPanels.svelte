<!-- @component How the scores moved, and every move that was made. -->
<script lang="ts">
  import type { Account } from '../../session/records';
  import { historyText as text } from '../text/history.en';

  interface Props {
    account: Account;
    names: string[];
    /** The seats that have a column in the score sheet. */
    scoring: number[];
  }

  const { account, names, scoring }: Props = $props();
  let showingMoves = $state(false);
</script>

{#if account.scores.length > 0 && scoring.length > 0}
  <section class="stack">
    <h2 class="section-title">{text.scoreSheet}</h2>
    <div class="card-panel sheet">
      <table>
        <thead>
          <tr>
            {#each scoring as seat (seat)}<th scope="col"><bdi class="clip">{names[seat]}</bdi></th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each account.scores as scores, row (row)}
            <tr>
              {#each scoring as seat (seat)}<td>{scores[seat]}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </section>
{/if}

{#if account.moves.length > 0}
  <details class="card-panel" bind:open={showingMoves}>
    <summary>{text.moves(account.moves.length)}</summary>
    {#if showingMoves}
      <ol>
        {#each account.moves as [seat, move], index (index)}
          <li><strong><bdi>{names[seat]}</bdi></strong> {text.happenings.get(move) ?? move}</li>
        {/each}
      </ol>
    {/if}
  </details>
{/if}

<style>
  .sheet {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  th {
    min-width: 56px;
    max-width: 56px;
    padding: 10px 4px;
  }

  td {
    padding: 6px;
    border-top: 1px solid var(--line);
  }

  tr:last-child td {
    font-weight: 700;
  }

  details {
    padding: 2px 14px;
  }

  ol {
    padding-block-end: 12px;
    padding-inline-start: 2.6em;
    font-size: 0.9375rem;
    line-height: 1.7;
    list-style: decimal;
  }

  li::marker {
    color: var(--ink-soft);
  }
</style>
