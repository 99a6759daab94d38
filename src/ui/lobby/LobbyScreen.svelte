<script lang="ts">
  import Page from '../parts/Page.svelte';
  import { getRoom } from '../table/room.svelte';
  import RoomTools from '../table/RoomTools.svelte';
  import { lobbyText } from '../text';
  import InvitePanel from './InvitePanel.svelte';
  import LobbyNotes from './LobbyNotes.svelte';
  import LobbyPanels from './LobbyPanels.svelte';
  import StartBar from './StartBar.svelte';

  const room = getRoom();
</script>

<Page title={room.gameName}>
  {#snippet tools()}<RoomTools />{/snippet}
  {#snippet banner()}
    <div class="banner">
      {#if room.online}<InvitePanel />{:else}<p>{lobbyText.local}</p>{/if}
    </div>
  {/snippet}

  <LobbyNotes />
  <LobbyPanels />

  {#snippet footer()}<StartBar />{/snippet}
</Page>

<style>
  .banner {
    padding-bottom: 14px;
  }

  .banner p {
    color: var(--on-felt-soft);
    font-size: 0.9375rem;
  }
</style>
