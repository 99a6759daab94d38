<!-- @component A slip of paper with words on it. A `secret` one is known to one player only. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { secret = false, children }: { secret?: boolean; children: Snippet } = $props();
</script>

<div class={{ secret }}>{@render children()}</div>

<style>
  div {
    padding: 0.4em 0.65em;
    border-radius: 0.35em;
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--suit-spades);
    font-family: var(--font-display);
    font-weight: 600;
  }

  .secret {
    background: var(--card-back);
    box-shadow:
      inset 0 0 0 0.1em var(--card-edge),
      var(--card-shadow);
    color: var(--card);
  }
</style>
