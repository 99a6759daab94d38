<!-- @component Every power's centres at a glance, and who has still to order. It opens the full list. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Player } from '../../../widgets/board';
  import PowerMark from '../map/PowerMark.svelte';
  import type { Power } from '../provinces';
  import type { Standing } from './standings';

  interface Props {
    standings: Standing[];
    players: Player[];
    own: Power | undefined;
    label: string;
    onopen: () => void;
  }

  const { standings, players, own, label, onopen }: Props = $props();
</script>

<button type="button" aria-label={label} onclick={onopen}>
  {#each standings as { power, seat, centres, eliminated } (power)}
    {const player = $derived(players[seat ?? -1])}
    <span class={['power', { own: power === own, eliminated }]}>
      <PowerMark {power} size="1.43em" />
      <b>{centres}</b>
      {#if player?.sealed}
        <span class="pin sealed"><Check size={10} strokeWidth={4} /></span>
      {:else if player?.toMove}
        <span class="pin"><Ellipsis size={10} strokeWidth={4} /></span>
      {/if}
    </span>
  {/each}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(2.85em, 1fr));
    gap: 3px;
    align-items: center;
    width: 100%;
    min-height: var(--target);
    padding-block: 6px;
    border-radius: var(--radius-small);
    outline-offset: -2px;
  }

  .power {
    position: relative;
    display: flex;
    gap: 3px;
    align-items: center;
    justify-content: center;
    height: 2.28em;
    border-radius: var(--radius-small);
    background: var(--felt-well);
  }

  .own {
    box-shadow: inset 0 0 0 2px var(--brass);
  }

  .eliminated {
    opacity: 0.45;
  }

  .pin {
    position: absolute;
    inset: -5px -1px auto auto;
    padding: 2px;
    border-radius: 50%;
    background: var(--brass);
    color: var(--on-brass);
  }

  .sealed {
    background: var(--card);
    color: var(--felt-deep);
  }
</style>
