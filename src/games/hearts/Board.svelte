<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { tick, untrack } from 'svelte';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { Card } from '../../equipment/cards';
  import { cardsPlayedBy, handIndex, trickAt, tricksFinished } from '../../equipment/trick-history';
  import type { BoardProps } from '../../widgets/board';
  import CardBacks from '../../widgets/CardBacks.svelte';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import Hand from '../../widgets/Hand.svelte';
  import LastTrick from '../../widgets/LastTrick.svelte';
  import { Recap } from '../../widgets/recap.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import { text as widgets } from '../../widgets/text';
  import { TrickPause } from '../../widgets/trick-pause.svelte';
  import TrickArea from '../../widgets/TrickArea.svelte';
  import TrickTable from '../../widgets/TrickTable.svelte';
  import HandRecap from './HandRecap.svelte';
  import { heartsBroken, penaltiesTaken } from './history';
  import { receiverFrom } from './passing';
  import PassTray from './PassTray.svelte';
  import Place from './Place.svelte';
  import Progress from './Progress.svelte';
  import { LINGER } from './rules';
  import ScoreSheet from './ScoreSheet.svelte';
  import { pointsIn } from './scoring';
  import { HAND_SIZE, PASS_SIZE, type Hearts } from './shapes';
  import type { HeartsText } from './text/en';
  import { Turn } from './turn.svelte';

  const props: BoardProps<Hearts, HeartsText> = $props();
  const { view, viewer, players, tempo, text } = $derived(props);
  const words = $derived(text.board);
  const finished = $derived(tricksFinished(view));
  const wait = $derived(LINGER.trick * tempo);

  const turn = new Turn(() => props);
  const recap = new Recap(() => props);
  const pause = new TrickPause(() => ({
    taken: handIndex(view) * HAND_SIZE + finished,
    justTaken: props.events.some(({ type }) => type === 'trickTaken'),
    wait,
  }));
  let sheet = $state<'scores' | 'lastTrick'>();
  let cards = $state<{ focus: () => void }>();
  let bar = $state<{ hasKeyboardFocus: () => boolean }>();

  /** The last trick, with who took it. */
  const last = $derived.by(() => {
    if (finished === 0) return undefined;
    const trick = trickAt(view, finished - 1);
    return { trick, taker: at(view.leaders, finished), points: pointsIn(trick.cards) };
  });
  const held = $derived(pause.holding ? last : undefined);
  const recapping = $derived(recap.due && !held);
  const question = $derived(turn.question);

  const nameOf = (seat: Seat): string => at(players, seat).name;

  const label = $derived.by(() => {
    const { move, lift } = turn;
    if (move?.type === 'play') return words.confirmPlay(move.card);
    if (move) return words.confirmPass(nameOf(receiverFrom(viewer ?? 0, view.direction)));
    if (!question) return words.standing(handIndex(view) + 1, heartsBroken(view.played));
    return turn.passing ? words.chooseMore(PASS_SIZE - lift.cards.length) : words.chooseCard;
  });

  $effect(() => {
    const tip = props.tip();
    if (tip) untrack(() => turn.lift.set(tip.type === 'pass' ? tip.cards : [tip.card]));
  });

  function pick(card: Card): void {
    // Nobody should choose a card while looking at the trick before.
    pause.skip();
    const refusal = turn.refusal(card);
    if (refusal) props.explain(refusal);
    else turn.lift.toggle(card);
  }

  async function dismiss(): Promise<void> {
    recap.dismiss();
    await tick();
    cards?.focus();
  }

  // Someone who confirmed by keyboard is taken back to their cards for the next move.
  $effect(() => {
    if (question && bar?.hasKeyboardFocus()) cards?.focus();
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
    {#if turn.passing}
      <PassTray {view} lifted={turn.lift.cards} leaving={turn.leaving} {nameOf} {words} />
    {:else}
      {const { leader, cards: played } = $derived(trickAt(view, finished))}
      <TrickArea
        trick={held?.trick ?? { leader, cards: [...played, ...turn.leaving] }}
        taker={held?.taker}
        tag={held?.points ? words.added(held.points) : undefined}
        {viewer}
        {nameOf}
        {wait}
      >
        <Progress {view} {words} />
      </TrickArea>
    {/if}
  {/snippet}

  {#snippet hand()}
    {#if viewer === null}
      <div class="backs"><CardBacks count={HAND_SIZE - cardsPlayedBy(view, 0).length} /></div>
    {:else}
      <Hand
        bind:this={cards}
        cards={turn.hand}
        selected={turn.lift.cards}
        dimmed={turn.dimmed}
        marked={finished === 0 ? view.received : []}
        disabled={!question}
        capacity={HAND_SIZE}
        onpick={pick}
      />
    {/if}
  {/snippet}

  {#snippet action()}
    <!-- It may hold the focus, which the last hand's scores take over. -->
    {#if viewer !== null && (view.winner === null || held)}
      <ConfirmBar
        bind:this={bar}
        {label}
        ready={turn.move !== undefined}
        onconfirm={() => turn.move && props.play(turn.move)}
      />
    {/if}
  {/snippet}
</TrickTable>

{#if recapping}
  <HandRecap
    {view}
    taken={recap.ending && penaltiesTaken(recap.ending)}
    {nameOf}
    {words}
    ondismiss={dismiss}
  />
{/if}

{#if sheet === 'scores'}
  <Sheet title={words.scores} onclose={() => (sheet = undefined)}>
    <ScoreSheet {view} {nameOf} {words} />
  </Sheet>
{:else if sheet === 'lastTrick' && last}
  <LastTrick
    trick={last.trick}
    taker={last.taker}
    {nameOf}
    summary={words.took(nameOf(last.taker), last.points)}
    onclose={() => (sheet = undefined)}
  />
{/if}

<style>
  .backs {
    align-self: end;
    font-size: 2em;
  }
</style>
