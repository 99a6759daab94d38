<!-- @component A patch of a grid. What is drawn on it is measured in squares, as on a `Grid`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { range } from '../../engine/lists';

  const { columns, rows, children }: { columns: number; rows: number; children: Snippet } = $props();
</script>

<svg viewBox="0 0 {columns} {rows}">
  {#each range(columns * rows) as place (place)}
    <rect
      x={(place % columns) + 0.03}
      y={Math.floor(place / columns) + 0.03}
      width="0.94"
      height="0.94"
      rx="0.12"
    />
  {/each}
  {@render children()}
</svg>

<style>
  svg {
    width: 100%;
  }

  rect {
    fill: var(--felt-well);
  }
</style>
