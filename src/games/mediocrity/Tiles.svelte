<!-- @component A place for each player's tile, over their name. The more there are, the smaller they get. -->
<script lang="ts" generics="Item extends { seat: Seat }">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../engine/game';

  interface Props {
    items: Item[];
    nameOf: (seat: Seat) => string;
    children: Snippet<[Item]>;
  }

  const MOST_ACROSS = 10;
  const ONE_ROW = 7;

  const { items, nameOf, children }: Props = $props();
  const rows = $derived(items.length <= ONE_ROW ? 1 : Math.max(2, Math.ceil(items.length / MOST_ACROSS)));
</script>

<ol style:--across={Math.ceil(items.length / rows)} style:--rows={rows}>
  {#each items as item (item.seat)}
    <li>
      <span class="place">{@render children(item)}</span>
      <bdi title={nameOf(item.seat)}>{nameOf(item.seat)}</bdi>
    </li>
  {/each}
</ol>

<style>
  /* `--room` is the height that all the rows may take, and `--largest` the widest that a tile may be. */
  ol {
    --gap: 0.3em;
    --width: min(var(--largest, 3.2em), (100cqw - 0.6em) / var(--across) - var(--gap));
    --height: clamp(1.5em, var(--room, 20em) / var(--rows) - 1.25em, var(--width) * 1.15);

    display: grid;
    grid-template-columns: repeat(var(--across), var(--width));
    gap: 0.15em var(--gap);
    justify-content: center;
  }

  li {
    display: grid;
    grid-template: var(--height) auto / minmax(0, 1fr);
    gap: 0.1em;
  }

  .place {
    container-type: size;
    display: grid;
    border-radius: 0.45em;
  }

  .place > :global(*) {
    font: 650 min(58cqw, 72cqh) / 1 var(--font-display);
  }

  bdi {
    overflow: hidden;
    font-size: clamp(0.7em, var(--width) / 4, 0.9em);
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
