<!-- @component Beside the status line: the way out of autoplay, or a watcher's way into the match. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { getRoom } from '../table/room.svelte';
  import { seatsText as text } from '../text';
  import { isVacant } from './choices';

  const { automatic }: { automatic: Seat | undefined } = $props();
  const room = getRoom();
  const { kit, match, me } = $derived(room.state);
  const watcher = $derived(room.watchers.find(({ device }) => device === me));
  const onlyWatching = $derived(!match?.seats.some(({ mine, control }) => mine && control !== 'left'));
  // Otherwise an offer could lead to nothing just now, and it is left to the menu.
  const inReach = $derived(
    kit.rules.admits !== undefined || match?.seats.some((seat) => isVacant(seat) || seat.presence === 'away'),
  );
</script>

{#if automatic !== undefined}
  <button onclick={() => room.attempt(room.session.autoplay(automatic, false))}>
    <span class="urgent">{text.autoplay.stop}</span>
  </button>
{:else if watcher && onlyWatching && inReach && !match?.stakes.duel}
  {const { id: person, willing } = $derived(watcher)}
  <button onclick={() => room.edit({ type: 'offer', person, willing: !willing })}>
    <span>{willing ? text.offer.withdraw : kit.rules.admits ? text.offer.joinLabel : text.offer.label}</span>
  </button>
{/if}

<style>
  button {
    position: relative;
    z-index: 1;
    flex: none;
    min-height: var(--target);
    border-radius: 22px;
  }

  span {
    display: block;
    padding: 5px 12px;
    border: 1px solid var(--felt-line);
    border-radius: 16px;
    background: var(--felt-well);
    color: var(--on-felt);
    font-size: 0.875rem;
    font-weight: 600;
  }

  .urgent {
    background: var(--brass);
    color: var(--on-brass);
  }
</style>
