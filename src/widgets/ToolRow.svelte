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
</style>
