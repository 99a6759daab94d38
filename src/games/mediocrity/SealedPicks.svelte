<!-- @component The round in progress: a tile face down for each pick that is in, and a gap for each that is not. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import type { Seat } from '../../engine/game';
  import type { Player } from '../../widgets/board';
  import type { Text } from './text/en';
  import Tiles from './Tiles.svelte';

  interface Props {
    players: Player[];
    nameOf: (seat: Seat) => string;
    words: Text['board'];
  }

  const { players, nameOf, words }: Props = $props();
</script>

<Tiles items={players} {nameOf}>
  {#snippet children({ sealed }: Player)}
    <span class={{ sealed }} role="img" aria-label={sealed ? words.hasSealed : words.choosing}>
      {#if sealed}<Lock size="0.6em" />{:else}?{/if}
    </span>
  {/snippet}
</Tiles>

<style>
  span {
    display: grid;
    place-items: center;
    border: 1.5px dashed var(--felt-line);
    border-radius: inherit;
    color: var(--on-felt-soft);
  }

  .sealed {
    border: 2px solid var(--card);
    background: var(--card-back);
    box-shadow: var(--card-shadow);
    color: var(--brass);
  }
</style>
