<!-- @component Everyone at the table, with their role, the size of their hand and their score. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Eye from '@lucide/svelte/icons/eye';
  import Layers from '@lucide/svelte/icons/layers';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import SeatBadge from '../../widgets/SeatBadge.svelte';
  import { totalsOf } from './scoring';
  import type { View } from './shapes';
  import type { BoardText } from './text/en/board';

  const { view, players, words }: { view: View; players: Player[]; words: BoardText } = $props();
  const totals = $derived(totalsOf(view.sheet, players.length));
  const ICONS = { deus: Eye, prophet: Sparkles, expelled: Ban, scientist: Layers };

  function roleOf(seat: Seat): keyof typeof ICONS {
    if (seat === view.deus) return 'deus';
    if (seat === view.prophet?.seat) return 'prophet';
    return view.expelled.includes(seat) ? 'expelled' : 'scientist';
  }
</script>

<ul
  aria-label={words.seats}
  style:--across={players.length > 4 ? Math.ceil(players.length / 2) : players.length}
>
  {#each players as player (player.seat)}
    {const role = $derived(roleOf(player.seat))}
    {const Icon = $derived(ICONS[role])}
    {const size = $derived(at(view.handSizes, player.seat))}
    <li class={[role, { own: player.seat === view.seat }]}>
      <SeatBadge {player} />
      <span class="facts">
        <span class="role">
          <Icon size="1.1em" role="img" aria-label={words.roles[role]} />
          {#if role === 'deus'}
            <span aria-hidden="true">{words.roles.deus}</span>
          {:else}
            <span role="img" aria-label={words.cardCount(size)}>{size}</span>
          {/if}
        </span>
        <span class="total">{words.points(at(totals, player.seat))}</span>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 3px;
  }

  @container table (max-width: 17rem) {
    ul {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  @container table (min-width: 56rem) {
    ul {
      grid-template-columns: repeat(auto-fit, minmax(5.5em, 9em));
      justify-content: center;
    }
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    padding: 4px 4px 2px;
    border-radius: 10px;
    background: var(--felt-well);
    font-size: 0.75em;
    --badge-size: 0.7em;
  }

  li :global(.name) {
    font-size: 1.45em;
  }

  .own {
    box-shadow: inset 0 0 0 1px var(--felt-line);
  }

  .facts,
  .role {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: space-between;
    white-space: nowrap;
  }

  .facts {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .role {
    font-weight: 700;
  }

  .total {
    color: var(--on-felt-soft);
    font-size: 0.88em;
  }

  .deus .role,
  .prophet .role {
    color: var(--brass-light);
  }

  .prophet {
    box-shadow: inset 0 0 0 1.5px var(--brass);
  }

  .expelled :global(.name) {
    text-decoration: line-through;
  }
</style>
