<!-- @component The middle of the table: the prize and the three bids, face down until the round is revealed. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { Player } from '../../widgets/board';
  import PlayingCard from '../../widgets/PlayingCard.svelte';
  import BidSlot from './BidSlot.svelte';
  import type { Round, View } from './shapes';
  import type { Text } from './text/en';
  import { standingOf } from './values';

  interface Props {
    view: View;
    players: Player[];
    order: Seat[];
    revealed: Round | undefined;
    /** The viewer's bid is made, though the referee may not have it yet. */
    sent: boolean;
    nameOf: (seat: Seat) => string;
    words: Text['board'];
  }

  const { view, players, order, revealed, sent, nameOf, words }: Props = $props();

  const prize = $derived(revealed?.prize ?? view.prize);
  const number = $derived(view.rounds.length + (revealed ? 0 : 1));
  const taker = $derived(revealed?.taker ?? undefined);

  const hasBid = (seat: Seat): boolean =>
    at(players, seat).sealed || at(view.bidders, seat).left || (sent && seat === view.viewer);
</script>

<div class="space">
  <div class="lot">
    <figure>
      <div class="pile">
        {#if view.spades.length > 0 || (revealed && view.prize)}
          <div class="stock" aria-hidden="true"><PlayingCard /></div>
        {/if}
        {#key prize}
          {#if prize}
            <div
              class={['prize', { taken: taker !== undefined, discarded: revealed?.taker === null }]}
              style:--place={taker === undefined ? 0 : order.indexOf(taker)}
              data-testid="prize"
            >
              <PlayingCard card={prize} />
              {#if revealed?.taker === null}<span class="cross"><X size="100%" strokeWidth={3} /></span>{/if}
            </div>
          {/if}
        {/key}
      </div>
      <figcaption>{words.round(number)}</figcaption>
    </figure>

    {#each order as seat (seat)}
      {#key revealed?.prize}
        <BidSlot
          name={nameOf(seat)}
          sealed={hasBid(seat)}
          shown={revealed && { bid: at(revealed.bids, seat), standing: standingOf(revealed, seat) }}
          {words}
        />
      {/key}
    {/each}
  </div>
</div>

<style>
  .space {
    container-type: size;
    display: grid;
    place-items: center;
    height: 100%;
  }

  .lot {
    --caption: 1.5em;
    --prize: min(27cqw, (100cqh - var(--caption)) / 1.4 - 0.6em, 11em);
    --bid: min(19cqw, var(--prize) * 0.86);
    --gap: min(3cqw, 1em);

    display: flex;
    gap: var(--gap);
    align-items: end;
    direction: ltr;
  }

  figure {
    width: var(--prize);
    margin-right: var(--gap);
  }

  figcaption {
    display: flex;
    align-items: end;
    justify-content: center;
    height: var(--caption);
    color: var(--brass-light);
    font: 600 clamp(0.62em, var(--prize) * 0.17, 1em) / 1.15 var(--font-display);
    white-space: nowrap;
  }

  .pile {
    position: relative;
    aspect-ratio: 5 / 7;
    border-radius: 9% / 6.4%;
    background: var(--felt-well);
  }

  .stock,
  .prize {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .stock {
    rotate: -4deg;
    translate: -2% 0;
  }

  .prize {
    z-index: 1;
    box-shadow:
      0 0 0 2px var(--brass),
      0 0 1.3em color-mix(in srgb, var(--brass) 55%, transparent);
    transform-origin: bottom right;
    animation: turn calc(var(--beat) * 3.5) ease-out;
  }

  /* It comes to rest on the corner of the winning bid, clear of that card's index. */
  .taken {
    translate: calc(var(--gap) * 1.6 + (var(--place) + 1) * (var(--bid) + var(--gap))) 0;
    scale: 0.44;
    animation: award calc(var(--beat) * 5) calc(var(--beat) * 9) ease-in-out backwards;
  }

  .discarded {
    box-shadow: none;
    animation: none;
  }

  .cross {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: end;
    padding: 6%;
    padding-left: 26%;
    border-radius: inherit;
    background: color-mix(in srgb, var(--felt-deep) 35%, transparent);
    color: var(--suit-hearts);
    animation: strike calc(var(--beat) * 3) calc(var(--beat) * 8) ease-out backwards;
  }

  .cross :global(svg) {
    height: auto;
    padding: 10%;
    border-radius: 50%;
    background: var(--card);
    box-shadow: var(--card-shadow);
  }

  @keyframes turn {
    from {
      transform: translateX(-50%) scaleX(0);
    }
  }

  @keyframes award {
    from {
      translate: 0 0;
      scale: 1;
    }
  }

  @keyframes strike {
    from {
      opacity: 0;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .prize,
    .cross {
      animation: none;
    }
  }
</style>
