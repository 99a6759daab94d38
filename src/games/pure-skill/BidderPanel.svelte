<!-- @component One player's public standing: their total, the prizes behind it, and the cards they still hold. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { rankOf } from '../../equipment/cards';
  import type { Player } from '../../widgets/board';
  import SeatBadge from '../../widgets/SeatBadge.svelte';
  import SuitIcon from '../../widgets/SuitIcon.svelte';
  import PackTracker from './PackTracker.svelte';
  import { SEAT_SUITS } from './rules';
  import type { Bidder } from './shapes';
  import type { Text } from './text/en';
  import { totalOf } from './values';

  interface Props {
    seat: Seat;
    bidder: Bidder;
    player: Player;
    /** The viewer's own cards are in their hand, so the panel leaves them out. */
    own: boolean;
    /** The total that is leading. */
    best: number;
    words: Text['board'];
  }

  /** More prizes than this would not fit the panel, and are only counted. */
  const MOST_LISTED = 6;

  const { seat, bidder, player, own, best, words }: Props = $props();
  const total = $derived(totalOf(bidder.take));
</script>

<section class={{ rival: !own }} aria-label={player.name}>
  <SeatBadge {player} score={total} leader={total === best && !bidder.left} />
  <p class="take" role="img" aria-label={words.takeList(bidder.take)}>
    <SuitIcon suit="S" plain />
    {#if bidder.take.length > 0 && bidder.take.length <= MOST_LISTED}
      {#each bidder.take as prize (prize)}<b>{rankOf(prize)}</b>{/each}
    {:else}
      <span>{words.takeCount(bidder.take.length)}</span>
    {/if}
  </p>
  {#if !own}
    <PackTracker
      suit={at(SEAT_SUITS, seat)}
      cards={bidder.pack}
      label={words.cardsLeft(player.name, bidder.pack)}
    />
  {/if}
  {#if bidder.left}<p class="barred">{words.cannotWin}</p>{/if}
</section>

<style>
  section {
    --badge-size: 0.86em;
    --pip-height: 1.45em;

    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    padding-inline: 0.45em;
  }

  .rival {
    padding-block: 0.45em;
    border-radius: 0.85em;
    background: var(--felt-well);
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 6%);
  }

  .take {
    display: flex;
    gap: 0.5em;
    align-items: center;
    height: 1.15em;
    overflow: hidden;
    color: var(--on-felt-soft);
    font-size: 0.82em;
    white-space: nowrap;
  }

  /* A phone has room only for the total. The prizes behind it are in the past rounds. */
  @container board (max-width: 519px) or (max-height: 399px) {
    .take {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }

  b {
    color: var(--brass-light);
    font-family: var(--font-display);
    font-weight: 600;
  }

  .barred {
    position: absolute;
    inset-block-start: -0.5em;
    inset-inline-end: 0.4em;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--card-back);
    font-size: 0.72em;
    font-weight: 600;
  }
</style>
