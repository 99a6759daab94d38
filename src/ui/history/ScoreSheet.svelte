<!-- @component Every change of the scores, behind a tap. -->
<script lang="ts">
  import { historyText as text } from '../text';

  const { changes, players }: { changes: number[][]; players: { seat: number; name: string }[] } = $props();
  let open = $state(false);
</script>

<details bind:open>
  <summary>{text.scoreSheet}</summary>
  {#if open}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="sheet" role="group" aria-label={text.scoreSheet} tabindex="0">
      <table>
        <thead>
          <tr>
            {#each players as { seat, name } (seat)}<th scope="col"><bdi class="clip">{name}</bdi></th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each changes as scores, row (row)}
            <tr>
              {#each players as { seat } (seat)}<td>{scores[seat]}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
</details>

<style>
  details {
    border-top: 1px solid var(--line);
  }

  summary {
    padding-inline: 14px;
  }

  .sheet {
    overflow-x: auto;
    outline-offset: -3px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  th {
    min-width: 3.5rem;
    max-width: 3.5rem;
    padding: 10px 4px;
  }

  td {
    padding: 6px;
    border-top: 1px solid var(--line);
  }

  tr:last-child td {
    font-weight: 700;
  }
</style>
