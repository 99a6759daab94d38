<!-- @component One player at the market: their score, and the backs of the cards that they offer. -->
<script lang="ts">
  import type { Player } from '../../widgets/board';
  import CardBacks from '../../widgets/CardBacks.svelte';
  import SeatBadge from '../../widgets/SeatBadge.svelte';
  import type { View } from './shapes';
  import type { BoardWords } from './text/en';

  interface Props {
    view: View;
    player: Player;
    score: number;
    leader: boolean;
    /** The picked pile could be traded here. */
    ready: boolean;
    /** An away player whom the viewer is about to trade with. */
    chosen: boolean;
    words: BoardWords;
    /** Missing where the viewer can't trade. */
    onclick: (() => void) | undefined;
  }

  const { view, player, score, leader, ready, chosen, words, onclick }: Props = $props();
  const offer = $derived(view.offers[player.seat]);
  const away = $derived(view.away.includes(player.seat));
  const own = $derived(player.seat === view.seat);
</script>

<div class="pitch" style:--awning="var(--seat-{player.seat})">
  <button
    type="button"
    class={{ ready, own, open: offer }}
    data-testid="stall"
    data-count={offer?.count}
    aria-pressed={away && !own ? chosen : undefined}
    aria-disabled={!ready}
    disabled={own || !onclick}
    {onclick}
  >
    <!-- Everyone is always to move, so marking that would say nothing. -->
    <SeatBadge player={{ ...player, toMove: false }} label={own ? words.you : undefined} {score} {leader} />
    <span class="wares">
      {#if offer}
        {#key offer.id}
          <span class="offer" role="img" aria-label={words.offers(offer.count)}>
            <CardBacks count={offer.count} />
            <b>{offer.count}</b>
          </span>
        {/key}
      {:else if !away}
        <span class="bare" role="img" aria-label={words.noOffer}><span>{words.noOffer}</span></span>
      {/if}
      {#if away}<small>{view.left.includes(player.seat) ? words.left : words.away}</small>{/if}
    </span>
  </button>
</div>

<style>
  .pitch {
    container: stall / size;
    width: calc((100% + 0.3em) / var(--across) - 0.31em);
    height: var(--stall);
  }

  button {
    --badge-size: 0.93em;
    --drop: 0.3em;

    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.4em;
    align-items: center;
    justify-items: start;
    width: 100%;
    height: 100%;
    padding: var(--drop) 0.3em 0 0.45em;
    border-radius: 0.6em;
    background: var(--felt-well);
    transition: box-shadow var(--quick);
  }

  /* The awning. */
  button::before {
    position: absolute;
    inset: 0 0 auto;
    height: var(--drop);
    border-radius: 0.6em 0.6em 0 0;
    background: linear-gradient(to right, var(--awning) 50%, var(--card) 0) 0 0 / calc(200% / 9);
    content: '';
  }

  button:disabled {
    cursor: default;
  }

  .own {
    background: none;
    box-shadow: inset 0 0 0 1px var(--felt-line);
  }

  .ready {
    box-shadow:
      0 0 0 2px var(--brass),
      0 0 10px 1px var(--brass);
  }

  [aria-pressed='true'] {
    box-shadow:
      inset 0 0 0 3px var(--brass),
      0 0 0 2px var(--brass),
      0 0 12px 1px var(--brass);
  }

  .wares {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
  }

  .offer {
    display: grid;
    grid-template-columns: 0;
    place-items: center;
    font-size: 1.15em;
    animation: raise var(--glide) ease-out;
  }

  .offer > :global(*) {
    grid-area: 1 / 1;
    justify-self: unsafe center;
  }

  b {
    position: relative;
    color: var(--card);
    font: 700 1.35em / 1 var(--font-display);
    text-shadow:
      0 0 3px var(--felt-deep),
      0 1px 2px var(--felt-deep);
    translate: 0 -0.15em;
  }

  .bare {
    min-width: 1.5em;
    min-height: 2em;
    border: 1px dashed var(--felt-line);
    border-radius: 0.3em;
    align-content: center;
  }

  .bare span {
    display: none;
    padding-inline: 0.6em;
    color: var(--on-felt-soft);
    font-size: 0.85em;
    line-height: 1.1;
  }

  small {
    position: absolute;
    right: 0;
    padding-inline: 0.35em;
    border-radius: 1em;
    background: var(--card);
    color: var(--suit-spades);
    font: 700 0.78em / 1.4 var(--font-body);
  }

  .open small {
    bottom: -0.3em;
  }

  @container stall (max-width: 8em) {
    button {
      --badge-size: 0.7em;

      grid-template-columns: minmax(0, 1fr) 2em;
    }
  }

  /* With the height for it, the wares lie on a counter under the awning, and the trader stands below. */
  @container stall (min-height: 6em) {
    button {
      --drop: 14cqh;

      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      justify-items: center;
      padding-bottom: 0.35em;
    }

    button::before {
      mask:
        linear-gradient(black 0 0) top / 100% 55% no-repeat,
        radial-gradient(50% 100% at top, black 97%, transparent) bottom left / calc(100% / 9) 47% repeat-x;
    }

    .wares {
      grid-template-rows: minmax(0, 1fr);
      place-content: unsafe center;
      order: -1;
      height: 100%;
    }

    .offer {
      align-self: unsafe center;
      font-size: min(42cqh - 1.9em, 20cqh, 18cqw);
      translate: 0 0.2em;
    }

    .bare span {
      display: block;
    }
  }

  @keyframes raise {
    from {
      opacity: 0;
      translate: 0 0.8em;
    }
  }
</style>
