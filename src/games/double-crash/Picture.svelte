<!-- @component Three guesses at SPEED, with the letters that crash. -->
<script lang="ts">
  import { range } from '../../engine/lists';
  import Item from '../../widgets/diagram/Item.svelte';
  import Tiles from '../../widgets/diagram/Tiles.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();

  const TARGET = 'SPEED';
</script>

<Item label={labels.target} look="best"><Tiles faces={TARGET} size={1.9} /></Item>
{#each ['ERASE', 'SEEDS', 'STEEP'] as guess (guess)}
  {const lit = range(guess.length).filter((place) => guess[place] === TARGET[place])}
  <div><Tiles faces={guess} size={1.9} {lit} /><b>{lit.length}</b></div>
{/each}

<style>
  /* The reply hangs outside the row, so that the letters stay under the target's. */
  div {
    position: relative;
    margin-block: -0.2em;
  }

  b {
    position: absolute;
    inset: 0.2em auto auto calc(100% + 0.5em);
    color: var(--brass-light);
    font-size: 1.4em;
  }
</style>
