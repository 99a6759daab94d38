<script lang="ts">
  import { loadAccount, loadSummary } from '../../session/history';
  import { links } from '../app/routes';
  import { storage } from '../app/storage.svelte';
  import Message from '../parts/Message.svelte';
  import { historyText as text } from '../text/history.en';
  import MatchPage from './MatchPage.svelte';
  import { loadResumable } from './resumable';

  const { id }: { id: string } = $props();
  const loading = $derived(
    Promise.all([loadSummary(storage.store, id), loadAccount(storage.store, id), loadResumable()]),
  );
</script>

{#await loading then [match, account, isResumable]}
  {#if match}
    <MatchPage {match} {account} resumable={isResumable(match)} />
  {:else}
    <Message {...text.missing}><a class="button primary" href={links.history}>{text.title}</a></Message>
  {/if}
{/await}
