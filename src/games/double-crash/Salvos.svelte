<!-- @component One player's salvos in order, with the crashing letters picked out where the target is known. -->
<script lang="ts">
  import type { Mark } from './marks';
  import type { Shot } from './shapes';
  import ShotChip from './ShotChip.svelte';
  import type { BoardText } from './text/en';

  const { salvos, target, words }: { salvos: Shot[][]; target: string | undefined; words: BoardText } =
    $props();
  const markOf = (place: number, letter: string): Mark => (target?.[place] === letter ? 'sure' : 'open');
</script>

{#each salvos as salvo, index (index)}
  <h3>{words.salvoNumber(index + 1)}</h3>
  <ol>
    {#each salvo as shot, place (place)}<li><ShotChip {shot} {markOf} {words} /></li>{/each}
  </ol>
{:else}
  <p>{words.noShots}</p>
{/each}

<style>
  h3,
  p {
    margin-block: 0.5em 0.25em;
    font: 600 0.85em / 1.2 var(--font-body);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(6.6em, 100%), 1fr));
    gap: 0.25em 0.4em;
  }
</style>
