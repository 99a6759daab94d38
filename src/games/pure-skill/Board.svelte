<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { type Card, rankOf } from '../../equipment/cards';
  import type { BoardProps } from '../../widgets/board';
  import Hand from '../../widgets/Hand.svelte';
  import { Reveal } from '../../widgets/reveal.svelte';
  import { roundsText } from '../../widgets/text';
  import Auction from './Auction.svelte';
  import BidderPanel from './BidderPanel.svelte';
  import History from './History.svelte';
  import LastRound from './LastRound.svelte';
  import PackTracker from './PackTracker.svelte';
  import { REVEAL_MS } from './rules';
  import type { PureSkill } from './shapes';
  import type { Text } from './text/en';
  import { packOf, ROUNDS, totalOf } from './values';

  const { view, events, viewer, players, active, sent, tempo, text, play }: BoardProps<PureSkill, Text> =
    $props();

  const reveal = new Reveal(() => ({
    played: view.rounds.length,
    justRevealed: events.some(({ type }) => type === 'reveal'),
    players,
    wait: REVEAL_MS * tempo,
  }));
  /** Tied to its round, so that a card lifted as time ran out is not left ready for the next prize. */
  let lift = $state<{ card: Card; round: number }>();
  let historyOpen = $state(false);

  const words = $derived(text.board);
  /** Left to right, with the viewer between the other two. */
  const order = $derived(
    viewer === null ? [0, 1, 2] : [1, 0, 2].map((step) => (viewer + step) % players.length),
  );
  const pack = $derived(viewer === null ? [] : at(view.bidders, viewer).pack);
  const sealed = $derived(pack.find((card) => rankOf(card) === sent?.rank));
  const canBid = $derived(active && !sealed);
  const lifted = $derived(canBid && lift?.round === view.rounds.length ? lift.card : undefined);
  /** The last round of the match stays up for good. */
  const revealed = $derived(reveal.fresh || !view.prize ? view.rounds.at(-1) : undefined);
  // The next prize stays among those to come until the last round's cards are cleared.
  const prize = $derived(revealed?.prize ?? view.prize);
  const toCome = $derived(
    revealed && view.prize
      ? packOf('S').filter((card) => card === view.prize || view.spades.includes(card))
      : view.spades,
  );
  const best = $derived(Math.max(1, ...view.bidders.map(({ take, left }) => (left ? 0 : totalOf(take)))));

  const nameOf = (seat: Seat): string => (seat === viewer ? roundsText.you : at(players, seat).name);

  function pick(card: Card): void {
    // Nobody should choose a bid while looking at the last round's prize.
    reveal.skip();
    lift = card === lifted ? undefined : { card, round: view.rounds.length };
  }

  function confirm(): void {
    if (lifted) play({ type: 'bid', rank: rankOf(lifted) });
  }
</script>

<div class="frame">
  <div class={['board', { watching: viewer === null }]} style:--beat="{tempo * 100}ms">
    {#each order as seat, place (seat)}
      <div class="seat" style:grid-area={at(['left', 'middle', 'right'], place)}>
        <BidderPanel
          {seat}
          bidder={at(view.bidders, seat)}
          player={at(players, seat)}
          own={seat === viewer}
          {best}
          {words}
        />
      </div>
    {/each}

    <div class="prizes">
      <span aria-hidden="true">{words.toCome}</span>
      <PackTracker suit="S" cards={toCome} current={prize} label={words.toComeList(toCome)} />
    </div>

    <div class="auction">
      <Auction {view} {players} {order} {nameOf} {words} {revealed} sent={sealed !== undefined} />
    </div>

    <div class="result">
      <LastRound
        round={view.rounds.at(-1)}
        fresh={revealed !== undefined}
        {viewer}
        {order}
        {nameOf}
        {words}
        onopen={() => (historyOpen = true)}
      />
    </div>

    {#if viewer !== null}
      <div class="hand">
        <Hand
          cards={pack.filter((card) => card !== sealed)}
          selected={lifted ? [lifted] : []}
          disabled={!canBid}
          capacity={ROUNDS}
          onpick={pick}
        />
      </div>
      {#if view.prize && !at(view.bidders, viewer).left}
        <button
          class="button {lifted ? 'primary' : 'quiet'}"
          data-testid="confirm"
          aria-disabled={!lifted}
          onclick={confirm}
        >
          {#if sealed}
            <Lock size="1em" />{words.sealed(rankOf(sealed))}
          {:else}
            {lifted ? words.confirm(rankOf(lifted)) : words.choose}
          {/if}
        </button>
      {/if}
    {/if}
  </div>
</div>

{#if historyOpen}
  <History {view} {order} {nameOf} {words} onclose={() => (historyOpen = false)} />
{/if}

<style>
  .frame {
    container: board / size;
    width: 100%;
    height: 100%;
  }

  /* Sizes are in em, and the em follows the box: 14px in 360 by 540. */
  .board {
    --focus: var(--on-felt);
    --card-width: 4em;
    --pack-columns: 7;
    /* With no hand to show, this much is left clear for the curtain of a shared device. */
    --curtain: calc(150px * var(--overhang));

    display: grid;
    grid-template:
      'left right' auto
      'prizes prizes' auto
      'auction auction' minmax(0, 1fr)
      'result result' auto
      'hand hand' auto
      'middle confirm' minmax(var(--target), auto)
      / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.45em 0.55em;
    height: 100%;
    padding: 0.55em;
    color: var(--on-felt);
    font-size: clamp(12px, min(3.89cqw, 2.6cqh), 22px);
  }

  .watching {
    --pack-columns: 5;

    grid-template:
      'left middle right' auto
      'prizes prizes prizes' auto
      'auction auction auction' minmax(0, 1fr)
      'result result result' auto;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    column-gap: 0.4em;
    padding-bottom: calc(var(--curtain) + 0.4em);
  }

  .prizes {
    --pack-columns: 13;
    --pip-height: 1.55em;
    --pip-face: color-mix(in srgb, var(--suit-spades) 85%, transparent);
    --pip-ink: var(--brass-light);

    display: grid;
    grid-area: prizes;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5em;
    align-items: center;
    width: min(100%, 30em);
    margin-inline: auto;
  }

  .prizes span {
    width: min-content;
    color: var(--on-felt-soft);
    font-size: 0.78em;
    font-weight: 600;
    line-height: 1.05;
  }

  .auction {
    grid-area: auction;
  }

  .result {
    grid-area: result;
    align-self: center;
    width: min(100%, 30em);
    margin-inline: auto;
  }

  /* With the margins too, seven cards fit across the narrowest phone, and a third row is never needed. */
  .hand {
    grid-area: hand;
    margin-inline: -0.4em;
  }

  .button {
    grid-area: confirm;
    align-self: center;
    min-height: max(var(--target), 3em);
    padding-inline: 0.4em;
    font-size: 1.05em;
  }

  /* It carries a message while it waits, so it stays readable. */
  .button.quiet[aria-disabled='true'] {
    color: var(--on-felt-soft);
    font-size: 0.95em;
    font-weight: 500;
    opacity: 1;
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) {
    .board {
      --card-width: clamp(44px, 15cqh, 4.6em);

      grid-template:
        'left prizes right' auto
        'left auction right' minmax(0, 1fr)
        'middle result confirm' auto
        'hand hand hand' auto
        / 11.6em minmax(0, 1fr) 11.6em;
      gap: 0.4em 0.7em;
      max-width: 62em;
      margin-inline: auto;
      font-size: clamp(12px, min(2.03cqw, 4.5cqh), 20px);
    }

    .watching {
      --pack-columns: 7;
      --curtain: calc(72px * var(--overhang));

      grid-template:
        'left left middle middle right right' auto
        'auction auction auction prizes prizes prizes' minmax(0, 2fr)
        'auction auction auction result result result' minmax(0, 3fr);
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }

    .watching .prizes {
      align-self: center;
    }
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) and (min-height: 440px) {
    .board {
      row-gap: 0.8em;
      padding: 1em;
    }

    .seat {
      align-self: center;
    }

    .watching {
      --curtain: calc(150px * var(--overhang));

      grid-template:
        'left middle right' auto
        'prizes prizes prizes' auto
        'auction auction auction' minmax(0, 1fr)
        'result result result' auto;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      max-width: 46em;
      padding-bottom: calc(var(--curtain) + 0.4em);
      font-size: clamp(12px, min(2.03cqw, 2.5cqh), 20px);
    }
  }
</style>
