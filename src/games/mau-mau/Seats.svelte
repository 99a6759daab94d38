<!-- @component The other players from the viewer's left round to their right: an arc of a few, or a roll of many. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { at, range } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import CardBacks from '../../widgets/CardBacks.svelte';
  import SeatBadge from '../../widgets/SeatBadge.svelte';
  import { text as widgets } from '../../widgets/text';
  import { seatAfter } from './legal';
  import type { View } from './shapes';
  import type { BoardWords } from './text/en';

  interface Props {
    view: View;
    players: Player[];
    /** The viewer's hand needs the room. */
    compact: boolean;
    words: BoardWords;
  }

  const { view, players, compact, words }: Props = $props();
  const MOST_IN_ARC = 5;
  const MOST_BACKS = 12;

  const seats = $derived(view.counts.length);
  const others = $derived(
    range(seats)
      .map((place) => (place + (view.seat ?? 0)) % seats)
      .flatMap((seat) => (seat === view.seat ? [] : (players[seat] ?? []))),
  );
  const next = $derived(
    seats > 2 && view.winner === null ? seatAfter(view.turn, view.direction, seats) : null,
  );
  const arc = $derived(others.length <= MOST_IN_ARC && !compact);
  const columns = $derived(
    others.length <= 12 ? Math.min(4, Math.max(3, others.length)) : Math.ceil(others.length / 4),
  );

  /** From 0 in the middle of the arc to 1 at its ends. */
  const dropAt = (place: number): number =>
    others.length < 3 ? 0 : ((2 * place) / (others.length - 1) - 1) ** 2;
</script>

<ol class={arc ? 'arc' : 'roll'} aria-label={words.seats} style:--columns={columns}>
  {#each others as player, place (player.seat)}
    {const count = $derived(at(view.counts, player.seat))}
    <li
      class={{ turn: player.toMove, next: player.seat === next, last: count <= 1 }}
      style:--drop={dropAt(place)}
    >
      {#if arc}
        <SeatBadge {player} stacked />
        <div class="backs" aria-hidden="true"><CardBacks count={Math.min(count, MOST_BACKS)} /></div>
      {:else}
        <bdi title={player.name}>{player.name}</bdi>
        {#if player.toMove}<span class="visually-hidden">{widgets.seat.toMove}</span>{/if}
      {/if}
      <span class="standing">
        {#if !arc && player.presence !== 'here'}
          <WifiOff size="0.8em" role="img" aria-label={widgets.seat.presence[player.presence]} />
        {:else if !arc && player.bot}
          <Bot size="0.8em" role="img" aria-label={widgets.seat.bot} />
        {/if}
        <span role="img" aria-label={widgets.holding(count)}>
          {count === 1 ? words.lastCard : count === 0 && arc ? words.out : count}
        </span>
      </span>
      {#if player.seat === next}<span class="visually-hidden">{words.next}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    justify-content: center;
    width: 100%;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
  }

  .standing {
    display: flex;
    gap: 0.2em;
    align-items: center;
    font: 650 1em / 1.1 var(--font-display);
    white-space: nowrap;
  }

  .arc {
    justify-content: space-around;
    padding-top: 0.5em;
  }

  .arc li {
    flex: 0 1 7em;
    min-width: 0;
    margin-top: calc(var(--drop) * var(--arch, 1.6em));
    padding-inline: 2px;
  }

  @container table (max-width: 17rem) {
    .arc {
      --arch: 0em;
      --badge-size: 0.85em;
    }

    .arc .backs {
      font-size: 0.6em;
    }
  }

  .backs {
    margin-top: 0.2em;
  }

  .arc .standing {
    position: relative;
    margin-top: -0.9em;
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--felt-deep);
    box-shadow: 0 0 0 1px var(--felt-line);
  }

  .roll {
    flex-wrap: wrap;
    gap: 3px;
  }

  .roll li {
    width: calc((100% + 3px) / var(--columns) - 3.1px);
    padding: 1px 2px;
    border-radius: 0.5em;
    background: var(--felt-well);
    transition: background var(--quick);
  }

  bdi {
    max-width: 100%;
    overflow: hidden;
    font: 600 max(0.6875rem, 0.8em) / 1.2 var(--font-body);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .roll .next {
    box-shadow: inset 0 0 0 1.5px var(--brass);
  }

  .roll .last,
  .arc .last .standing {
    background: var(--suit-hearts);
  }

  .roll .turn {
    background: var(--brass);
    color: var(--on-brass);
  }
</style>
