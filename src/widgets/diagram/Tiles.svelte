<!-- @component A word or a number on tiles. A space is an empty place. -->
<script lang="ts">
  import LetterTile from '../LetterTile.svelte';

  interface Props {
    /** A word, or the numbers that each take a tile. */
    faces: string | number[];
    size?: number;
    /** The places to pick out in brass. */
    lit?: number[];
  }

  const { faces, size = 2, lit = [] }: Props = $props();
  const signs = $derived(Array.from<string | number>(faces).map((face) => String(face).trim()));
</script>

<div style:--tile="{size}em" style:--tile-letter={typeof faces === 'string' ? undefined : '0.6em'}>
  {#each signs as sign, place (place)}
    <span class={{ lit: lit.includes(place) }}><LetterTile letter={sign} /></span>
  {/each}
</div>

<style>
  div,
  span {
    display: flex;
    gap: 0.15em;
  }

  .lit {
    --card: var(--brass);
    --card-edge: var(--brass-deep);
  }
</style>
