<!-- @component Stands between an open session and its room: connecting, turned away, or loading the game. -->
<script lang="ts">
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import TurnedAway from '../join/TurnedAway.svelte';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import Message from '../parts/Message.svelte';
  import { joinText } from '../text';
  import RoomScreen from './RoomScreen.svelte';
  import { Staging } from './staging.svelte';
  import type { TableView } from './table-view.svelte';

  /** There is no `table` until its session has opened. */
  const { table, onretry }: { table: TableView | undefined; onretry: (watch?: boolean) => void } = $props();
  const connection = $derived(table?.state.connection);
  const staging = new Staging(() => table);
</script>

{#if connection?.status === 'failed'}
  <TurnedAway failure={connection.failure} retrying={connection.retrying ?? false} {onretry} />
{:else if staging.failed}
  <LoadFailure />
{:else if staging.scene && staging.scene.session === table?.session}
  <RoomScreen {...staging.scene} />
{:else}
  <!-- One message for all the waits, since each new one would begin with a blank moment. -->
  <Message title={table && !table.state.lobby ? joinText.connecting : joinText.opening} busy>
    <button class="button quiet" onclick={() => router.leave(links.home)}>{joinText.cancel}</button>
  </Message>
{/if}
