<!-- @component Fills the display with felt, and magnifies what is on it, so that a TV shows what a tablet does. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { getRoom } from '../table/room.svelte';
  import { homeText } from '../text/chosen';

  const { children }: { children: Snippet } = $props();
  /** The least room that is left for the layout, in its own pixels. */
  const LAYOUT = { width: 900, height: 600 };
  const room = getRoom();
  const zoom = $derived(
    Math.max(
      1,
      Math.min((innerWidth.current ?? 0) / LAYOUT.width, (innerHeight.current ?? 0) / LAYOUT.height),
    ),
  );

  $effect(() => {
    const { style } = document.documentElement;
    style.setProperty('--sheet-zoom', String(zoom));
    return () => style.removeProperty('--sheet-zoom');
  });
</script>

<svelte:head><title>{room.gameName} · {homeText.appName}</title></svelte:head>

<div class="display felt" data-testid="table-screen">
  <div class="frame" style:zoom>{@render children()}</div>
</div>

<style>
  .display {
    position: fixed;
    inset: 0;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }

  /* Sheets and toasts lie outside the frame. */
  :global(:where(dialog > *, [popover])) {
    zoom: var(--sheet-zoom, 1);
  }

  .frame {
    --sheet-zoom: 1;

    container: screen / size;
    height: 100%;
  }
</style>
