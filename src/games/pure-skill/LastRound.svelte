<!-- @component Who took the last prize, and with what bids. -->
<script lang="ts">
  import type { Seat, Viewer } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { rankOf } from '../../equipment/cards';
  import RoundStrip from '../../widgets/RoundStrip.svelte';
  import type { Bid, Round } from './shapes';
  import type { Text } from './text/en';
  import { standingOf } from './values';

  interface Props {
    round: Round | undefined;
    /** The round's cards are still on the table. */
    fresh: boolean;
    viewer: Viewer;
    order: Seat[];
    nameOf: (seat: Seat) => string;
    words: Text['board'];
    onopen: () => void;
  }

  const { round, fresh, viewer, order, nameOf, words, onopen }: Props = $props();

  const shortBid = ({ card, by }: Bid): string => rankOf(card) + (by === 'player' ? '' : words.randomMark);

  function headline({ taker, prize }: Round): string {
    if (taker === null) return words.discarded(prize);
    return taker === viewer ? words.youTook(prize) : words.took(nameOf(taker), prize);
  }
</script>

<RoundStrip headline={round && headline(round)} primer={words.hint} {fresh} {onopen}>
  {#if round}
    <span class="bids">
      {#each order as seat (seat)}
        <span class="bid {standingOf(round, seat)}">
          <bdi>{nameOf(seat)}</bdi>
          <b>{shortBid(at(round.bids, seat))}</b>
        </span>
      {/each}
    </span>
  {/if}
</RoundStrip>

<style>
  .bids {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }

  .bid {
    display: flex;
    gap: 0.35em;
    min-width: 0;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .highest,
  .tied {
    color: var(--brass-light);
  }
</style>
