<!-- @component The Barkeep, and the Bards in clockwise order with their cards and Ales. -->
<script lang="ts">
  import Beer from '@lucide/svelte/icons/beer';
  import Layers from '@lucide/svelte/icons/layers';
  import Moon from '@lucide/svelte/icons/moon';
  import { at } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import type { Desk } from './desk.svelte';
  import lantern from './emblem.svg?url&no-inline';

  const { desk, players }: { desk: Desk; players: Player[] } = $props();
  const { view, text, nameOf } = $derived(desk);
  const under = $derived(view.people.flatMap(({ status }, seat) => (status === 'under' ? [seat] : [])));

  const bringIntoSight = (bench: HTMLElement): void =>
    bench.scrollIntoView({ block: 'nearest', inline: 'nearest' });
</script>

{#snippet waitedFor(seat: number)}
  {#if players[seat]?.toMove}<span class="visually-hidden">{text.board.waitedFor}</span>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<ul aria-label={text.board.benches} tabindex="0">
  <li class={['barkeep', { waited: players[view.barkeep]?.toMove }]}>
    <img src={lantern} alt="" width="32" height="32" />
    <div><strong>{nameOf(view.barkeep)}</strong><small>{text.board.barkeep}</small></div>
    {@render waitedFor(view.barkeep)}
  </li>
  {#each view.order as seat (seat)}
    {const { cards, ales, naps } = $derived(at(view.people, seat))}
    <li
      class={{ waited: players[seat]?.toMove }}
      aria-current={seat === view.turn}
      {@attach seat === view.turn && bringIntoSight}
    >
      <div>
        <strong>{nameOf(seat)}</strong>
        <small role="img" aria-label={text.board.holding(cards, ales, naps)}>
          <Layers size="0.81em" />{cards}<Beer size="0.81em" />{ales}
          {#if naps > 0}<Moon size="0.81em" />{naps}{/if}
        </small>
      </div>
      {@render waitedFor(seat)}
    </li>
  {/each}
  {#each under as seat (seat)}
    <li class="under"><div><strong>{nameOf(seat)}</strong><small>{text.board.under}</small></div></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: 5px;
    padding: 2px;
    overflow-x: auto;
  }

  li {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    gap: 2px;
    align-items: center;
    justify-content: center;
    padding: 0.2em 0.4em;
    border-bottom: 4px solid var(--oak);
    border-radius: var(--radius-small) var(--radius-small) 3px 3px;
    background: var(--felt-well);
    line-height: 1.2;
  }

  img {
    width: 2em;
    height: 2em;
  }

  .barkeep {
    flex-grow: 0;
    padding-inline-start: 2px;
  }

  .waited {
    box-shadow: 0 0 0 2px var(--brass);
  }

  [aria-current='true'] {
    border-bottom: 4px double var(--brass);
    color: var(--brass-light);
  }

  .under {
    border-color: transparent;
    font-style: italic;
  }

  strong {
    display: block;
    max-width: 7em;
    overflow: hidden;
    font-size: 0.88em;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    display: flex;
    gap: 3px;
    align-items: center;
    justify-content: center;
    color: var(--on-felt-soft);
    font-size: 0.76em;
  }
</style>
