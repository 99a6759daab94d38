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
    onclick: () => void;
  }

  const { view, player, score, leader, ready, chosen, words, onclick }: Props = $props();
  const offer = $derived(view.offers[player.seat]);
  const away = $derived(view.away.includes(player.seat));
  const own = $derived(player.seat === view.seat);
</script>

<button
  type="button"
  class={{ ready, own, open: offer }}
  data-testid="stall"
  data-count={offer?.count}
  aria-pressed={away && !own ? chosen : undefined}
  aria-disabled={!ready}
  disabled={own || view.seat === null}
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
      <span class="visually-hidden">{words.noOffer}</span>
    {/if}
    {#if away}<small>{view.left.includes(player.seat) ? words.left : words.away}</small>{/if}
  </span>
</button>

<style>
  button {
    --badge-size: 0.93em;

    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.6em;
    align-items: center;
    justify-items: start;
    width: 100%;
    height: 100%;
    min-height: var(--target);
    padding-inline: 0.45em 0.3em;
    border-radius: 0.8em;
    background: var(--felt-well);
    transition: box-shadow var(--quick);
  }

  button:disabled {
    cursor: default;
  }

  .own {
    background: none;
    box-shadow: inset 0 0 0 1px var(--felt-line);
  }

  .ready {
    background: color-mix(in srgb, var(--brass) 16%, var(--felt-well));
    box-shadow: inset 0 0 0 2px var(--brass);
  }

  [aria-pressed='true'] {
    box-shadow:
      inset 0 0 0 3px var(--brass),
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
    font-size: 1.2em;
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

  small {
    padding-inline: 0.35em;
    border-radius: 1em;
    background: var(--card);
    color: var(--suit-spades);
    font: 700 0.78em / 1.4 var(--font-body);
  }

  .open small {
    position: absolute;
    bottom: -0.3em;
  }

  @keyframes raise {
    from {
      opacity: 0;
      translate: 0 0.8em;
    }
  }
</style>
