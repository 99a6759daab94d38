<!-- @component Loads a match's replay, and shows as much of it as there is. -->
<script lang="ts">
  import LoadFailure from '../parts/LoadFailure.svelte';
  import Message from '../parts/Message.svelte';
  import { gameName, homeText } from '../text/chosen';
  import { replayText as text } from '../text';
  import BareMoves from './BareMoves.svelte';
  import { loadShowing } from './load';
  import Theatre from './Theatre.svelte';

  const { id, onclose }: { id: string; onclose: () => void } = $props();
  // Derived, so that a change to anything else at a table does not load it again.
  const match = $derived(id);
  const loading = $derived(loadShowing(match));
</script>

{#snippet back()}<button class="button" onclick={onclose}>{homeText.back}</button>{/snippet}

{#await loading}
  <Message title={text.loading} busy children={back} />
{:then showing}
  {#if showing}
    {const title = $derived(gameName(showing.match.game))}
    {#if 'reel' in showing}
      <Theatre {showing} {title} {onclose} />
    {:else}
      <BareMoves {...showing} {title} {onclose} />
    {/if}
  {:else}
    <Message {...text.notFound} children={back} />
  {/if}
{:catch}
  <LoadFailure />
{/await}
