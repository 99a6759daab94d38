<!-- @component What a lobby is waiting for, and the host's buttons to get going. -->
<script lang="ts">
  import { botsNeeded } from '../../session/lobby';
  import ChangeGame from '../evening/ChangeGame.svelte';
  import Countdown from '../play/Countdown.svelte';
  import { cutOffLine } from '../play/status';
  import { getRoom } from '../table/room.svelte';
  import { lobbyText } from '../text';

  const room = getRoom();
  const { lobby, kit, hosting, connection, startsAt } = $derived(room.state);
  const hasCountdown = $derived(room.online && !!kit.rules.startDelay?.(lobby.options));
  const trouble = $derived.by(() => {
    if (connection.status === 'online' || connection.status === 'local') return undefined;
    if (!hosting) return cutOffLine(connection, room.hostName);
    return connection.status === 'connecting' ? lobbyText.connecting : lobbyText.hostOffline;
  });
</script>

{#if startsAt !== undefined && !trouble}
  <p class="label countdown">{lobbyText.startsIn} <Countdown deadline={startsAt} /></p>
{:else}
  <p class={['hint status', { 'visually-hidden': hosting && !trouble }]} role="status">
    {trouble ?? (hosting ? '' : lobbyText.waitingForHost(room.hostName))}
  </p>
{/if}
{#if hosting}
  <div class="actions">
    <ChangeGame />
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

<style>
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

  .actions > :global(.button) {
    padding-inline: 8px;
    font-size: 0.9375rem;
  }

  .actions .primary {
    flex-grow: 4;
  }
</style>
