<script lang="ts">
  import { seatedIn } from '../../session/lobby';
  import Page from '../parts/Page.svelte';
  import QuitButton from '../table/QuitButton.svelte';
  import { getRoom } from '../table/room.svelte';
  import RoomTools from '../table/RoomTools.svelte';
  import { lobbyText } from '../text/lobby.en';
  import HouseRules from './HouseRules.svelte';
  import InvitePanel from './InvitePanel.svelte';
  import People from './People.svelte';

  const room = getRoom();
  const { lobby, kit, hosting, connection } = $derived(room.state);
  const botsNeeded = $derived(Math.max(0, kit.about.minSeats - seatedIn(lobby).length));
  const hostName = $derived(lobby.people.find(({ device }) => device === lobby.host)?.name);
  const trouble = $derived.by(() => {
    if (connection.status === 'online' || connection.status === 'local') return undefined;
    if (!hosting) return lobbyText.guestOffline;
    return connection.status === 'connecting' ? lobbyText.connecting : lobbyText.hostOffline;
  });
</script>

<Page title={room.gameName}>
  {#snippet tools()}<RoomTools />{/snippet}
  {#snippet banner()}
    <div class="banner">
      {#if room.online}<InvitePanel />{:else}<p>{lobbyText.local}</p>{/if}
    </div>
  {/snippet}

  <People />
  <HouseRules />
  <QuitButton />

  {#snippet footer()}
    <p class={['hint status', { 'visually-hidden': hosting && !trouble }]} role="status">
      {trouble ?? (hosting ? '' : lobbyText.waitingForHost(hostName))}
    </p>
    {#if hosting}
      <button class="button primary" onclick={() => room.attempt(room.session.start())}>
        {lobbyText.start(botsNeeded)}
      </button>
    {/if}
  {/snippet}
</Page>

<style>
  .banner {
    padding-bottom: 14px;
  }

  .banner p {
    color: var(--on-felt-soft);
    font-size: 0.9375rem;
  }

  .status {
    font-weight: 600;
    text-align: center;
  }

  .status:only-child {
    padding-block: 10px;
    font-size: 1rem;
  }
</style>
