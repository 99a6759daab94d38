<!--
@component Gives a board the whole of its box. With enlarged text that may be too low, so the board is then given a
least height in rem, and scrolls.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="area">
  <div class="scroller">{@render children()}</div>
</div>

<style>
  .area {
    container: board-area / size;
    width: 100%;
    height: 100%;
  }

  .scroller {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }

  /* Each `min` is nothing at the usual 16px, where a board fits any box, and its rem at any larger size. */
  @container board-area (max-height: min((1rem - 16px) * 1000, 28rem)) and (width < 32.5rem) {
    .scroller {
      grid-template-rows: 28rem;
      overflow: hidden auto;
    }
  }

  @container board-area (max-height: min((1rem - 16px) * 1000, 18rem)) and (width >= 32.5rem) {
    .scroller {
      grid-template-rows: 18rem;
      overflow: hidden auto;
    }
  }
</style>
