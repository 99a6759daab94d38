<!-- @component A patch of a grid, from rows of text: a seat's letter, @ for nobody's piece, × for a marked square. -->
<script lang="ts">
  import GridStone from '../GridStone.svelte';
  import Squares from './Squares.svelte';

  /** `neutral` is what nobody's pieces show. */
  const { rows, neutral = '' }: { rows: string[]; neutral?: string } = $props();
</script>

<Squares columns={rows[0]?.length ?? 0} rows={rows.length}>
  {#each rows as row, y (y)}
    {#each row as sign, x (x)}
      {#if sign === '×'}
        <path d="M{x + 0.3} {y + 0.3}l.4 .4m0-.4l-.4 .4" />
      {:else if sign === '@'}
        <GridStone square={{ x, y }} seat={null} mark={neutral} />
      {:else if sign !== '.'}
        <GridStone square={{ x, y }} seat={sign.charCodeAt(0) - 'A'.charCodeAt(0)} />
      {/if}
    {/each}
  {/each}
</Squares>

<style>
  path {
    stroke: var(--brass);
    stroke-width: 0.12;
    stroke-linecap: round;
  }
</style>
