<!-- @component Stands between an open session and its room: connecting, turned away, or loading the game. -->
<script lang="ts">
  import { loadBoard } from '../../games/boards';
  import { loadText } from '../text/game';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import TurnedAway from '../join/TurnedAway.svelte';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import Message from '../parts/Message.svelte';
  import { joinText } from '../text';
  import { isAdmitted } from './room.svelte';
  import RoomScreen from './RoomScreen.svelte';
  import type { TableView } from './table-view.svelte';

  const { table, onretry }: { table: TableView; onretry: (watch?: boolean) => void } = $props();
  const state = $derived(table.state);
  const game = $derived(state.kit?.about.id);
  const loading = $derived(game ? Promise.all([loadText(game), loadBoard(game)]) : undefined);
</script>

{#if state.connection.status === 'failed'}
  <TurnedAway failure={state.connection.failure} retrying={state.connection.retrying ?? false} {onretry} />
{:else if loading && isAdmitted(state)}
  {#await loading}
    <Message title={joinText.opening} busy />
  {:then [text, Board]}
    <RoomScreen session={table.session} {state} {text} {Board} />
  {:catch}
    <LoadFailure />
  {/await}
{:else}
  <Message title={joinText.connecting} busy>
    <button class="button quiet" onclick={() => router.leave(links.home)}>{joinText.cancel}</button>
  </Message>
{/if}
