<!-- @component How the last round went, in words. It stays after the cards are cleared, and opens the rounds before. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Seat, Viewer } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { rankOf } from '../../equipment/cards';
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

{#if round}
  <button class={['strip', { fresh }]} aria-haspopup="dialog" data-testid="past-rounds" onclick={onopen}>
    {#key round.prize}
      <span class="story">
        <strong>{headline(round)}</strong>
        <span class="bids">
          {#each order as seat (seat)}
            <span class="bid {standingOf(round, seat)}">
              <bdi>{nameOf(seat)}</bdi>
              <b>{shortBid(at(round.bids, seat))}</b>
            </span>
          {/each}
        </span>
      </span>
    {/key}
    <ScrollText size="1.4em" role="img" aria-label={words.history} />
  </button>
{:else}
  <p class="strip primer">{words.hint}</p>
{/if}

<style>
  .strip {
    display: flex;
    gap: 0.6em;
    align-items: center;
    width: 100%;
    height: max(var(--target), 3.15em);
    padding-inline: 0.85em;
    border-radius: 0.85em;
    background: var(--felt-well);
    color: var(--on-felt-soft);
    line-height: 1.25;
    text-align: start;
    transition: box-shadow var(--glide);
  }

  .primer {
    justify-content: center;
    background: none;
    text-align: center;
    text-wrap: balance;
  }

  .fresh {
    box-shadow: inset 0 0 0 1px var(--brass);
  }

  .story {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  /* The words wait for the cards to turn. */
  .fresh .story {
    animation: appear calc(var(--beat) * 2.5) calc(var(--beat) * 5) backwards;
  }

  strong,
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  strong {
    color: var(--on-felt);
    font: 600 1.05em / 1.25 var(--font-display);
  }

  .bids {
    display: flex;
    gap: 1em;
    font-size: 0.86em;
  }

  .bid {
    display: flex;
    gap: 0.35em;
    min-width: 0;
  }

  .highest,
  .tied {
    color: var(--brass-light);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .fresh .story {
      animation: none;
    }
  }
</style>
