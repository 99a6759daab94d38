<!-- @component The players in order, with the removed as ghosts. A long row scrolls to whoever is to move. -->
<script lang="ts">
  import GhostIcon from '@lucide/svelte/icons/ghost';
  import type { Seat } from '../../engine/game';
  import type { Player } from '../../widgets/board';
  import SeatBadge from '../../widgets/SeatBadge.svelte';
  import type { BoardText } from './text/en';

  const { players, alive, words }: { players: Player[]; alive: Seat[]; words: BoardText } = $props();
  const moving = $derived(players.findIndex(({ toMove }) => toMove));

  function follow(list: HTMLElement): void {
    const item = list.children[moving];
    if (item instanceof HTMLElement)
      list.scrollLeft = item.offsetLeft + (item.offsetWidth - list.offsetWidth) / 2;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<ol tabindex="0" aria-label={words.players} {@attach follow}>
  {#each players as player (player.seat)}
    {const out = $derived(!alive.includes(player.seat))}
    <li class={{ out }}>
      <SeatBadge {player} stacked />
      {#if out}<span class="haunt" role="img" aria-label={words.out}><GhostIcon size="1.7em" /></span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --badge-size: 0.9em;

    position: relative;
    display: flex;
    justify-content: safe center;
    padding-top: 0.8em;
    overflow-x: auto;
    scrollbar-width: none;
    outline-offset: -3px;
  }

  li {
    position: relative;
    display: flex;
    flex: 0 1 6em;
    justify-content: center;
    min-width: 3.9em;
    padding-inline: 0.15em;
  }

  .out :global(.name) {
    font-weight: 400;
    text-decoration: line-through;
    opacity: 0.8;
  }

  .haunt {
    position: absolute;
    top: 0;
    display: grid;
    place-items: center;
    width: 2.37em;
    height: 2.37em;
    border-radius: 50%;
    background: var(--felt-deep);
    color: var(--on-felt-soft);
  }
</style>
