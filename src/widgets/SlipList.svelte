<!-- @component Slips of paper in a column, which scrolls when they are many. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    items: readonly Item[];
    /** Whether a slip is picked out in brass. */
    marked?: (item: Item, place: number) => boolean;
    slip: Snippet<[Item, number]>;
  }

  const { label, items, marked, slip }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a list that scrolls must be in reach of the keyboard) -->
<ol aria-label={label} tabindex="0">
  {#each items as item, place (place)}
    <li class={{ marked: marked?.(item, place) }}>{@render slip(item, place)}</li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: grid;
    flex: 0 1 auto;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    min-height: max(var(--target), 3em);
    padding: 3px;
    overflow-y: auto;
    outline-offset: -2px;
  }

  li {
    --focus: var(--suit-spades);

    border-radius: var(--radius-small);
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--suit-spades);
    color-scheme: light;
    line-height: 1.25;
    overflow-wrap: anywhere;
    transition: background var(--quick);
  }

  .marked {
    background: var(--brass-light);
    box-shadow: 0 0 0 3px var(--brass);
  }
</style>
