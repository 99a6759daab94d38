<!-- @component The names of a `Grid`'s rows and columns, which stay in sight as it pans. -->
<script lang="ts">
  import { range } from '../engine/lists';
  import type { Framing, GridCamera } from './grid-camera.svelte';

  interface Props extends Framing {
    view: GridCamera['view'];
    /** The size of the type, in pixels. */
    type: number;
    rowLabel?: (y: number) => string;
    columnLabel?: (x: number) => string;
  }

  const { area, window, view, type, rowLabel, columnLabel }: Props = $props();

  /** Labels closer than this many ems would run together, so some are left out. */
  const PITCH = 1.7;
  const every = $derived([1, 2, 5].find((step) => step * view.k >= PITCH * type) ?? 10);

  function shown(first: number, count: number, origin: number, from: number, to: number): number[][] {
    return range(count)
      .map((index) => [first + index, origin + (first + index + 0.5) * view.k])
      .filter(([line = 0, pixel = 0]) => line % every === 0 && pixel > from && pixel < to);
  }

  const top = $derived(Math.max(window.top, view.y + area.top * view.k));
  const left = $derived(Math.max(window.left, view.x + area.left * view.k));
</script>

<g aria-hidden="true" font-size={type}>
  {#if columnLabel}
    {#each shown(area.left, area.width, view.x, window.left, window.right) as [x = 0, pixel] (x)}
      <text x={pixel} y={top - type * 0.45}>{columnLabel(x)}</text>
    {/each}
  {/if}
  {#if rowLabel}
    {#each shown(area.top, area.height, view.y, window.top, window.bottom) as [y = 0, pixel = 0] (y)}
      <text x={left - type * 0.9} y={pixel + type * 0.36}>{rowLabel(y)}</text>
    {/each}
  {/if}
</g>

<style>
  text {
    fill: var(--on-felt-soft);
    font-weight: 600;
    text-anchor: middle;
  }
</style>
