<!-- @component Zooms a `Grid` in and out without a pinch. It sits off the grid, where it hides no square. -->
<script lang="ts">
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import CornerButton from './CornerButton.svelte';
  import type { GridHandle } from './grid-camera.svelte';
  import { gridText } from './text';

  const { grid }: { grid: GridHandle | undefined } = $props();
  const zoomedIn = $derived(grid?.isZoomedIn());
</script>

<CornerButton label={zoomedIn ? gridText.zoomOut : gridText.zoomIn} onclick={() => grid?.toggleZoom()}>
  {#if zoomedIn}<ZoomOut size="1.3em" />{:else}<ZoomIn size="1.3em" />{/if}
</CornerButton>
