<script lang="ts">
  import { readEntry } from '../../engine/log/entries';
  import { loadSummary } from '../../session/history';
  import { loadLog } from '../../session/match/stored-log';
  import { KEYS } from '../../session/records';
  import { storage } from '../app/storage.svelte';
  import MissingMatch from '../history/MissingMatch.svelte';
  import FairnessPage from './FairnessPage.svelte';

  const { id }: { id: string } = $props();
  const summary = $derived(loadSummary(storage.store, id));
  const loading = $derived(
    Promise.all([
      summary,
      summary.then((match) => (match ? loadLog(storage.store, match) : [])),
      // Only a device that was at the table has notes.
      storage.store.keys(KEYS.notes(id)),
    ]),
  );
</script>

{#await loading then [match, log, notes]}
  {#if match}
    <FairnessPage
      {match}
      log={log.flatMap((signed) => readEntry(signed) ?? [])}
      attended={notes.length > 0}
    />
  {:else}
    <MissingMatch />
  {/if}
{/await}
