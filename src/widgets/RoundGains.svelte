<!-- @component What a round has won or cost each seat that it touched. -->
<script lang="ts">
  import type { Player } from './board';
  import { gainsText } from './text';

  const { points, players }: { points: number[]; players: Player[] } = $props();
</script>

<ul aria-label={gainsText.label}>
  {#each players as { seat, name } (seat)}
    {const gain = $derived(points[seat] ?? 0)}
    {#if gain !== 0}<li><bdi>{name}</bdi> <b>{gainsText.gain(gain)}</b></li>{/if}
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.3em;
    justify-content: center;

    font-size: 0.9em;
  }

  li {
    padding: 0.1em 0.6em;
    overflow-wrap: anywhere;
    border-radius: 1em;
    background: var(--felt-well);
  }

  b {
    color: var(--brass-light);
  }
</style>
