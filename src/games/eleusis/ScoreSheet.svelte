<!-- @component Every round's points, and the rule that it had. -->
<script lang="ts">
  import { at } from '../../engine/lists';
  import ScoreTable from '../../widgets/ScoreTable.svelte';
  import Findings from './Findings.svelte';
  import { leadersOf, prizesFor, totalsOf } from './scoring';
  import type { View } from './shapes';
  import type { BoardText } from './text/en/board';

  const { view, names, words }: { view: View; names: string[]; words: BoardText } = $props();
  const { sheet, phase } = $derived(view);
  const totals = $derived(totalsOf(sheet, names.length));
  const final = $derived(phase === 'done' && sheet.length === view.rounds);
</script>

<div class={['rounds', { crowded: names.length > 5 }]}>
  {#if sheet.length === 0}
    <p>{words.recap.nothingYet}</p>
  {:else}
    <ScoreTable
      {names}
      rows={sheet.map(({ points }) => points)}
      {totals}
      leaders={leadersOf(totals)}
      {final}
    />
  {/if}
  {#if final}
    <h3>{words.recap.prizes}</h3>
    <ul>
      {#each prizesFor(totals) as prize, seat (seat)}
        <li><bdi>{names[seat]}</bdi> <strong>{prize}</strong></li>
      {/each}
    </ul>
  {/if}
  {#each sheet as result, deus (deus)}
    <Findings {result} deus={at(names, deus)} opening={phase === 'opening' && deus === view.deus} {words} />
  {/each}
</div>

<style>
  .rounds {
    display: grid;
    grid-auto-rows: max-content;
    gap: 10px;
  }

  .crowded :global(table) {
    --label-width: 34px;

    font-size: 0.8rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
  }
</style>
