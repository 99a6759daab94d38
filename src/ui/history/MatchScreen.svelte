<script lang="ts">
  import { loadAccount, loadSummary } from '../../session/history';
  import { tableAt } from '../../session/keeping/tables';
  import { storage } from '../app/storage.svelte';
  import MatchPage from './MatchPage.svelte';
  import MissingMatch from './MissingMatch.svelte';

  const { id }: { id: string } = $props();
  const { store } = storage;
  const summary = $derived(loadSummary(store, id));
  const loading = $derived(
    Promise.all([summary, loadAccount(store, id), summary.then((match) => match && tableAt(store, match))]),
  );
</script>

{#await loading then [match, account, table]}
  {#if match}
    <MatchPage {match} {account} resumable={match.status === 'unfinished' && table !== undefined} />
  {:else}
    <MissingMatch />
  {/if}
{/await}
