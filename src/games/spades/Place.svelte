<!-- @component A player, with their bid and the tricks that they have taken towards it. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { handIndex } from '../../equipment/trick-history';
  import type { Player } from '../../widgets/board';
  import type { Side } from '../../widgets/sides';
  import TableSeat from '../../widgets/TableSeat.svelte';
  import { isNil, leadOf, standingOf, tricksBid, tricksTaken } from './scoring';
  import { HAND_SIZE, type View } from './shapes';
  import { teamOf } from './teams';
  import TeamTally from './TeamTally.svelte';
  import type { BoardText } from './text/en';

  interface Props {
    view: View;
    players: Player[];
    seat: Seat;
    side: Side;
    /** How many tricks have left the table. The tally waits for a trick to arrive. */
    gathered: number;
    words: BoardText;
  }

  const { view, players, seat, side, gathered, words }: Props = $props();

  const player = $derived(at(players, seat));
  const sheet = $derived(gathered === HAND_SIZE ? view.sheet : view.sheet.slice(0, handIndex(view)));
  const { totals, sandbags } = $derived(standingOf(sheet));
  const tricks = $derived(tricksTaken(view, gathered));
  const bid = $derived(at(view.bids, seat));
  const taken = $derived(at(tricks, seat));
  const nil = $derived(isNil(bid));
</script>

<TableSeat
  --own-width="7.5em"
  {player}
  {side}
  score={at(totals, teamOf(seat))}
  leader={leadOf(totals, teamOf(seat)) > 0}
  holding={at(view.holding, seat)}
>
  <div class={['marks', side]}>
    {#if bid !== null}
      <span
        class={['bid', { nil, failed: nil && taken > 0, made: !nil && taken >= tricksBid(bid) }]}
        role="img"
        aria-label={words.tallyLabel(player.name, taken, bid)}
      >
        {#if nil && taken > 0}
          {words.nilFailed(taken)}
        {:else if nil || view.leaders.length === 0}
          {words.bids(bid)}
        {:else}
          {words.tally(taken, tricksBid(bid))}
        {/if}
      </span>
    {/if}
    {#if view.conceded[seat]}<Flag
        size="1.2em"
        fill="currentColor"
        role="img"
        aria-label={words.conceded}
      />{/if}
    {#if side === 'bottom'}<TeamTally {view} {players} {tricks} {sandbags} {words} />{/if}
  </div>
</TableSeat>

<style>
  .marks {
    display: flex;
    gap: 0.3em 0.7em;
    align-items: center;
  }

  .left,
  .right {
    flex-direction: column;
  }

  .bid {
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: var(--card);
    box-shadow: var(--card-shadow);
    color: var(--suit-spades);
    font: 650 1em / 1.35 var(--font-display);
    white-space: nowrap;
    animation: land var(--glide) ease-out;
  }

  .made {
    background: var(--brass);
    color: var(--on-brass);
  }

  .nil {
    background: var(--suit-spades);
    box-shadow: 0 0 0 1px var(--brass);
    color: var(--brass-light);
    font-size: 0.95em;
  }

  .failed {
    background: var(--suit-hearts);
    box-shadow: none;
    color: var(--card);
  }

  @container table (min-aspect-ratio: 3 / 2) and (max-height: 440px) {
    .bottom {
      flex-direction: column;
      gap: 0.1em;
      align-items: start;
    }
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 1.6;
    }
  }
</style>
