<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { tick, untrack } from 'svelte';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { Card } from '../../equipment/cards';
  import { handIndex, trickAt, tricksFinished } from '../../equipment/trick-history';
  import type { BoardProps } from '../../widgets/board';
  import CardBacks from '../../widgets/CardBacks.svelte';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import Hand from '../../widgets/Hand.svelte';
  import LastTrick from '../../widgets/LastTrick.svelte';
  import { Recap } from '../../widgets/recap.svelte';
  import RecapPanel from '../../widgets/RecapPanel.svelte';
  import { isReplaying } from '../../widgets/replaying';
  import { getSetting } from '../../widgets/setting';
  import Sheet from '../../widgets/Sheet.svelte';
  import { text as widgets } from '../../widgets/text';
  import { TrickPause } from '../../widgets/trick-pause.svelte';
  import TrickArea from '../../widgets/TrickArea.svelte';
  import TrickTable from '../../widgets/TrickTable.svelte';
  import BidPad from './BidPad.svelte';
  import Concession from './Concession.svelte';
  import { inTheDark, isSpade } from './legal';
  import Place from './Place.svelte';
  import PlayedOut from './PlayedOut.svelte';
  import Progress from './Progress.svelte';
  import { LINGER } from './rules';
  import ScoreSheet from './ScoreSheet.svelte';
  import { DOUBLED_FROM, tricksBid } from './scoring';
  import { HAND_SIZE, type Move, type Spades } from './shapes';
  import { partnerOf } from './teams';
  import type { SpadesText } from './text/en';
  import { Turn } from './turn.svelte';

  const props: BoardProps<Spades, SpadesText> = $props();
  const { view, viewer, players, tempo, text } = $derived(props);
  const words = $derived(text.board);
  const finished = $derived(tricksFinished(view));
  const wait = $derived(LINGER.trick * tempo);

  const setting = $derived.by(getSetting());
  const replaying = isReplaying();

  const turn = new Turn(() => props);
  const recap = new Recap(() => props);
  const pause = new TrickPause(() => ({
    taken: handIndex(view) * HAND_SIZE + finished,
    justTaken: props.events.some(({ type }) => type === 'trickTaken'),
    wait,
  }));
  let sheet = $state<'scores' | 'lastTrick'>();
  let cards = $state<{ focus: () => void }>();
  let pad = $state<{ focus: () => void }>();
  let bar = $state<{ hasKeyboardFocus: () => boolean }>();

  const last = $derived(
    finished > 0 ? { trick: trickAt(view, finished - 1), taker: at(view.leaders, finished) } : undefined,
  );
  const held = $derived(pause.holding ? last : undefined);
  const recapping = $derived(recap.due && !held);
  const question = $derived(turn.question);

  const nameOf = (seat: Seat): string => at(players, seat).name;

  $effect(() => {
    const tip = props.tip();
    untrack(() => {
      if (tip && !turn.isLifted(tip)) turn.toggle(tip);
    });
  });

  function labelOf(move: Move | undefined): string {
    switch (move?.type) {
      case 'blind':
        return words.confirmBlind;
      case 'look':
        return words.look;
      case 'bid': {
        const partner = tricksBid(at(view.bids, partnerOf(viewer ?? 0)));
        return words.confirmBid(move.tricks, partner, move.tricks + partner >= DOUBLED_FROM);
      }
      case 'give':
        return words.confirmGive(move.card);
      case 'play':
        return words.confirmPlay(move.card);
      case 'finish':
        return words.confirmFinish(view.hand.length);
      default:
        if (!question) return words.standing(handIndex(view) + 1, view.played.some(isSpade));
        if (turn.takesCard) return words.chooseCard;
        return inTheDark(view) ? words.chooseBlind : words.chooseBid;
    }
  }

  function pick(card: Card): void {
    // Nobody should choose a card while looking at the trick before.
    pause.skip();
    const refusal = turn.refusal(card);
    if (refusal) props.explain(refusal);
    else turn.toggle(turn.moveWith(card));
  }

  async function dismiss(): Promise<void> {
    recap.dismiss();
    await tick();
    (pad ?? cards)?.focus();
  }

  function waver(move: Move): void {
    sheet = undefined;
    props.play(move);
  }

  // Someone who confirmed by keyboard is taken back to their choices for the next move.
  $effect(() => {
    if (question && bar?.hasKeyboardFocus()) (pad ?? cards)?.focus();
  });

  // The next deal takes the last trick away, and its sheet must not come back by itself.
  $effect(() => {
    if (!last && sheet === 'lastTrick') sheet = undefined;
  });
</script>

<TrickTable {viewer} covered={recapping}>
  {#snippet start()}
    <CornerButton label={widgets.trick.last} disabled={!last} onclick={() => (sheet = 'lastTrick')}>
      <History size="1.3em" />
    </CornerButton>
  {/snippet}

  {#snippet end()}
    <CornerButton label={words.scores} onclick={() => (sheet = 'scores')}>
      <ScrollText size="1.3em" />
    </CornerButton>
  {/snippet}

  {#snippet seat(number, side)}
    <Place {view} {players} seat={number} {side} gathered={finished - (held ? 1 : 0)} {words} />
  {/snippet}

  {#snippet centre()}
    {#if question && view.phase === 'bidding'}
      <BidPad bind:this={pad} {view} {turn} {words} />
    {:else}
      {const { leader, cards: played } = $derived(
        view.leaders.length > 0 ? trickAt(view, finished) : { leader: 0, cards: [] },
      )}
      <TrickArea
        trick={held?.trick ?? { leader, cards: view.phase === 'playing' ? [...played, ...turn.leaving] : [] }}
        taker={held?.taker}
        {viewer}
        {nameOf}
        {wait}
      >
        <Progress {view} {nameOf} {words} />
      </TrickArea>
    {/if}
  {/snippet}

  {#snippet hand()}
    {#if viewer === null}
      {#if setting !== 'screen'}<div class="backs"><CardBacks count={at(view.holding, 0)} /></div>{/if}
    {:else}
      <Hand
        bind:this={cards}
        cards={turn.hand}
        selected={turn.selected}
        dimmed={turn.dimmed}
        marked={finished === 0 && view.received ? [view.received] : []}
        disabled={!turn.takesCard}
        capacity={HAND_SIZE}
        onpick={pick}
      />
      {#if inTheDark(view)}<div class="unseen"><CardBacks count={HAND_SIZE} /></div>{/if}
    {/if}
  {/snippet}

  {#snippet action()}
    {#if viewer !== null && !view.ending && !replaying}
      <ConfirmBar
        bind:this={bar}
        label={labelOf(turn.move)}
        ready={turn.move !== undefined}
        onconfirm={() => turn.move && props.play(turn.move)}
      />
    {/if}
  {/snippet}
</TrickTable>

{#if recapping}
  <RecapPanel over={view.ending !== null} seated={viewer !== null} ondismiss={dismiss}>
    {#snippet heading()}<h2>{words.sheet.after(view.sheet.length)}</h2>{/snippet}
    <ScoreSheet {view} {nameOf} {words}>
      {#if recap.ending}<PlayedOut view={recap.ending} {words} />{/if}
    </ScoreSheet>
  </RecapPanel>
{/if}

{#if sheet === 'scores'}
  <Sheet title={words.scores} onclose={() => (sheet = undefined)}>
    <ScoreSheet {view} {nameOf} {words} />
    {#if viewer !== null && props.active}
      <Concession {view} seat={viewer} {nameOf} {words} play={waver} />
    {/if}
  </Sheet>
{:else if sheet === 'lastTrick' && last}
  <LastTrick
    trick={last.trick}
    taker={last.taker}
    {nameOf}
    summary={words.took(nameOf(last.taker))}
    onclose={() => (sheet = undefined)}
  />
{/if}

<style>
  .backs {
    align-self: end;
    font-size: 2em;
  }

  /* It lies over the empty hand, which keeps the room for the cards. */
  .unseen {
    position: absolute;
    font-size: calc(var(--card-width) / 1.8);
  }
</style>
