<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { type Card, rankOf } from '../../equipment/cards';
  import type { BoardProps } from '../../widgets/board';
  import BoardFrame from '../../widgets/BoardFrame.svelte';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import Hand from '../../widgets/Hand.svelte';
  import { PerRound } from '../../widgets/per-round.svelte';
  import { isReplaying } from '../../widgets/replaying';
  import { Reveal } from '../../widgets/reveal.svelte';
  import { getSetting } from '../../widgets/setting';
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
  const lift = new PerRound<Card>(() => view.rounds.length);
  const replaying = isReplaying();
  const setting = $derived.by(getSetting());
  let historyOpen = $state(false);

  const words = $derived(text.board);
  /** Left to right, with the viewer between the other two. */
  const order = $derived(
    viewer === null ? [0, 1, 2] : [1, 0, 2].map((step) => (viewer + step) % players.length),
  );
  const pack = $derived(viewer === null ? [] : at(view.bidders, viewer).pack);
  const sealed = $derived(pack.find((card) => rankOf(card) === sent?.rank));
  const canBid = $derived(active && !sealed);
  const lifted = $derived(canBid ? lift.value : undefined);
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
  /** The table screen shows the auction, which leaves the phone to the hand. */
  const handheld = $derived(setting === 'hand' && viewer !== null && view.prize !== null);
  const label = $derived.by(() => {
    if (sealed) return words.sealed(rankOf(sealed));
    return lifted ? words.confirm(rankOf(lifted)) : words.choose;
  });

  const nameOf = (seat: Seat): string => (seat === viewer ? roundsText.you : at(players, seat).name);

  function pick(card: Card): void {
    // Nobody should choose a bid while looking at the last round's prize.
    reveal.skip();
    lift.value = card === lifted ? undefined : card;
  }

  function confirm(): void {
    if (lifted) play({ type: 'bid', rank: rankOf(lifted) });
  }
</script>

<BoardFrame over={view.prize === null && viewer === null} unseated={viewer === null}>
  <div
    class={['board', { handheld, watching: viewer === null, screen: setting === 'screen' }]}
    style:--beat="{tempo * 100}ms"
  >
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

    {#if !handheld}
      <div class="auction">
        <Auction {view} {players} {order} {nameOf} {words} {revealed} sent={sealed !== undefined} />
      </div>
    {/if}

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
      {#if view.prize && !at(view.bidders, viewer).left && !replaying}
        <div class="confirm"><ConfirmBar {label} ready={lifted !== undefined} onconfirm={confirm} /></div>
      {/if}
    {/if}
  </div>
</BoardFrame>

{#if historyOpen}
  <History {view} {order} {nameOf} {words} onclose={() => (historyOpen = false)} />
{/if}

<style>
  .board {
    --card-width: min(4em, 18cqw);
    --pack-columns: 7;

    display: grid;
    grid-template:
      'left right' auto
      'prizes prizes' auto
      'auction auction' minmax(0, 1fr)
      'result result' auto
      'hand hand' auto
      'middle confirm' minmax(var(--target), auto)
      / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.65em 0.55em;
    padding: 0.2em 0.55em 0.55em;
  }

  .handheld {
    --card-width: 5.5em;

    grid-template-areas: 'left right' 'prizes prizes' 'result result' 'hand hand' 'middle confirm';
    grid-template-rows: auto auto auto minmax(0, 1fr) auto;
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
  }

  .seat {
    align-self: center;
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
    align-self: center;
    margin-inline: -0.4em;
  }

  .confirm {
    display: grid;
    grid-area: confirm;
    place-items: center;
    font-size: 0.92em;
  }

  @container board (max-width: 18rem) {
    .board {
      --card-width: 20cqw;
      --pack-columns: 7;

      grid-template:
        'left' 'right' 'prizes' 'auction' minmax(0, 1fr)
        'result' 'hand' 'middle' 'confirm' / minmax(0, 1fr);
      row-gap: 0.3em;
    }

    .watching {
      grid-template: 'left' 'middle' 'right' 'prizes' 'auction' minmax(0, 1fr) 'result' / minmax(0, 1fr);
    }

    .prizes {
      --pack-columns: 7;
    }
  }

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) {
    .board {
      --card-width: clamp(44px, 15cqh, 4.6em);

      grid-template:
        'left prizes right' auto
        'left auction right' minmax(0, 1fr)
        'middle result confirm' auto
        'hand hand hand' auto
        / min(11.6em, 26%) minmax(0, 1fr) min(11.6em, 26%);
      gap: 0.4em 0.7em;
      width: min(100%, 62em);
      margin-inline: auto;
    }

    .handheld {
      --card-width: min(26cqh, 12cqw);

      grid-template-areas: 'left prizes right' 'left result right' 'hand hand hand' 'middle . confirm';
      grid-template-rows: auto auto minmax(0, 1fr) auto;
    }

    .watching {
      --pack-columns: 7;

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

  @container board (min-aspect-ratio: 5 / 4) and (min-width: 520px) and (min-height: 25rem) {
    .board {
      row-gap: 0.8em;
      padding: 1em;
    }

    .watching {
      grid-template:
        'left prizes' minmax(0, 1fr)
        'left auction' minmax(0, 1fr)
        'middle auction' minmax(0, 2fr)
        'right auction' minmax(0, 1fr)
        'right result' minmax(0, 1fr)
        / 15em minmax(0, 1fr);
      gap: 0 1.2em;
    }

    .screen {
      width: 100%;
    }
  }
</style>
