<!-- @component A row of `CornerButton`s that share its width equally, and wrap if their labels need more. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    width: 100%;
  }

  div > :global(button) {
    flex: 1 1 var(--target);
    min-width: min-content;
  }

  @container board (max-width: 18rem) {
    div {
      grid-auto-flow: row;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
