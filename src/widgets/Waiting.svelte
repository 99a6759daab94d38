<!-- @component Fills the desk of a player who has nothing to do, and says what the table is waiting for. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { Snippet } from 'svelte';

  const { headline, children }: { headline: string; children?: Snippet } = $props();
</script>

<div role="status">
  <Hourglass size="1.8em" />
  <p>{headline}</p>
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    place-items: center;
    align-content: center;
    padding: 0.8em;
    border-radius: var(--radius);
    background: var(--felt-well);
    color: var(--on-felt-soft);
    text-align: center;
    overflow-wrap: anywhere;
  }

  div > :global(svg) {
    color: var(--brass);
  }

  p {
    color: var(--on-felt);
    font: 500 1.25em / 1.25 var(--font-display);
    text-wrap: balance;
  }
</style>
