<!-- @component A row of `CornerButton`s that share its width equally. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.35em;
    width: 100%;
  }

  div > :global(button) {
    min-width: var(--target);
  }
</style>
