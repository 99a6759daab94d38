<script lang="ts">
  import { botsNeeded } from '../../session/lobby';
  import HousePanel from '../house/HousePanel.svelte';
  import ProposalCard from '../house/ProposalCard.svelte';
  import FirstLook from '../learning/FirstLook.svelte';
  import Page from '../parts/Page.svelte';
  import Countdown from '../play/Countdown.svelte';
  import { cutOffLine } from '../play/status';
  import QuitButton from '../table/QuitButton.svelte';
  import { getRoom } from '../table/room.svelte';
  import RoomTools from '../table/RoomTools.svelte';
  import { lobbyText } from '../text';
  import HouseRules from './HouseRules.svelte';
  import InvitePanel from './InvitePanel.svelte';
  import People from './People.svelte';
  import StakesPanel from './StakesPanel.svelte';

  const room = getRoom();
  const { lobby, kit, hosting, connection, startsAt } = $derived(room.state);
  const proposal = $derived(lobby.house?.proposals);
  const hasCountdown = $derived(room.online && !!kit.rules.startDelay?.(lobby.options));
  const trouble = $derived.by(() => {
    if (connection.status === 'online' || connection.status === 'local') return undefined;
    if (!hosting) return cutOffLine(connection, room.hostName);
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

  {#if lobby.house?.open}
    {#key proposal}<ProposalCard proposal={lobby.house.open} />{/key}
  {/if}
  <FirstLook />
  <People />
  <HouseRules />
  {#if Object.keys(kit.rules.options).length > 0}<HousePanel />{/if}
  <StakesPanel />
  <QuitButton />

  {#snippet footer()}
    {#if startsAt !== undefined && !trouble}
      <p class="label countdown">{lobbyText.startsIn} <Countdown deadline={startsAt} /></p>
    {:else}
      <p class={['hint status', { 'visually-hidden': hosting && !trouble }]} role="status">
        {trouble ?? (hosting ? '' : lobbyText.waitingForHost(room.hostName))}
      </p>
    {/if}
    {#if hosting}
      <div class="actions">
        {#if hasCountdown || startsAt !== undefined}
          <button class="button" onclick={() => room.attempt(room.session.countDown(startsAt === undefined))}>
            {startsAt === undefined ? lobbyText.countDown : lobbyText.stopCountdown}
          </button>
        {/if}
        <button class="button primary" onclick={() => room.attempt(room.session.start())}>
          {lobbyText.start(botsNeeded(lobby, kit))}
        </button>
      </div>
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

  .countdown {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: center;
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
