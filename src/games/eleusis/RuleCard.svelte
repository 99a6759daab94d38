<!-- @component A rule, written on a card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, rule, children }: { title: string; rule: string; children?: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard can scroll only what it can reach.) -->
<section aria-label={title} tabindex="0" data-testid="rule">
  <h3><bdi>{title}</bdi></h3>
  <p dir="auto">{rule}</p>
  {#if children}<div>{@render children()}</div>{/if}
</section>

<style>
  section {
    min-height: 3.6em;
    padding: 8px 12px;
    overflow-y: auto;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--ink);
    overflow-wrap: anywhere;
  }

  h3,
  div {
    color: var(--ink-soft);
    font: 500 0.8em / 1.3 var(--font-body);
  }

  p {
    margin-block: 2px;
    font: 550 1em / 1.25 var(--font-display);
  }
</style>
