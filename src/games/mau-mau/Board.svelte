<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { untrack } from 'svelte';
  import type { Seat } from '../../engine/game';
  import type { Card, Suit } from '../../equipment/cards';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import Hand from '../../widgets/Hand.svelte';
  import NewsRow from '../../widgets/NewsRow.svelte';
  import { setPattern } from '../../widgets/pattern';
  import { isReplaying } from '../../widgets/replaying';
  import { getSetting } from '../../widgets/setting';
  import Sheet from '../../widgets/Sheet.svelte';
  import Deeds from './Deeds.svelte';
  import Layout from './Layout.svelte';
  import { check } from './legal';
  import Legend from './Legend.svelte';
  import Piles from './Piles.svelte';
  import Seats from './Seats.svelte';
  import type { MauMau, Move } from './shapes';
  import SuitPicker from './SuitPicker.svelte';
  import type { MauMauText } from './text/en';
  import { Turn } from './turn.svelte';

  const props: BoardProps<MauMau, MauMauText> = $props();
  const { view, viewer, players, tempo, text } = $derived(props);
  const words = $derived(text.board);
  /** A hand of more different cards than this takes the room of the arc of players and the legend. */
  const LONG_HAND = 14;
  /** One of no more than this fits a row of large cards. */
  const SHORT_HAND = 5;
  const SCREEN_DEEDS = 4;
  const setting = $derived.by(getSetting());
  const replaying = isReplaying();

  setPattern(() => view.house.pattern);
  const turn = new Turn(() => props);
  let lookingBack = $state(false);
  let cards = $state<{ focus: () => void }>();
  let suits = $state<{ focus: () => void }>();
  let bar = $state<{ hasKeyboardFocus: () => boolean }>();

  const move = $derived(turn.move);
  const alternative = $derived(turn.alternative);
  const wishing = $derived(turn.asked && view.stage === 'wish');
  const different = $derived(new Set(view.hand).size);
  const cramped = $derived(different > LONG_HAND);
  const nameOf = (seat: Seat): string => players[seat]?.name ?? '';

  const latest = $derived.by(() => {
    const deed = view.recent.at(-1);
    return deed ? words.describe(deed, nameOf(deed.seat), view.house.pattern) : words.opening;
  });

  const label = $derived.by(() => {
    if (move) return words.command(move, view);
    if (!turn.asked) return words.holding(turn.hand.length);
    return wishing ? words.chooseSuit : words.chooseCard;
  });

  function pick(wanted: Move): void {
    const refusal = check(view, wanted);
    if (refusal) props.explain(refusal);
    else turn.pick(wanted);
  }

  function lift(card: Card): void {
    if (move?.type === 'play' && move.card === card) turn.pick(undefined);
    else pick({ type: 'play', card });
  }

  $effect(() => {
    const tip = props.tip();
    if (tip) untrack(() => turn.pick(tip));
  });

  // Someone who confirmed by keyboard is taken back to whatever they must choose from next.
  $effect(() => {
    if (turn.asked && !move && bar?.hasKeyboardFocus()) (wishing ? suits : cards)?.focus();
  });
</script>

<Layout roomy={different <= SHORT_HAND} {cramped} watching={viewer === null}>
  {#snippet seats()}
    <Seats {view} {players} compact={cramped || setting === 'hand'} {words} />
  {/snippet}

  {#snippet centre()}
    {#if wishing}
      <SuitPicker
        bind:this={suits}
        label={words.suits}
        chosen={move?.type === 'wish' ? move.suit : undefined}
        onpick={(suit: Suit) => pick({ type: 'wish', suit })}
      />
    {:else}
      <Piles
        {view}
        leaving={turn.leaving}
        drawing={move?.type === 'draw'}
        {tempo}
        {words}
        onstock={turn.asked ? () => pick({ type: 'draw' }) : undefined}
      />
    {/if}
  {/snippet}

  {#snippet news()}
    {#if setting === 'screen'}
      <div class="ticker"><Deeds {view} most={SCREEN_DEEDS} {nameOf} {words} /></div>
    {:else}
      <NewsRow>
        <p>{latest}</p>
        {#snippet tools()}
          <CornerButton label={words.lookBack} onclick={() => (lookingBack = true)}>
            <History size="1.3em" />
          </CornerButton>
        {/snippet}
      </NewsRow>
    {/if}
    {#if !cramped}<Legend house={view.house} {words} />{/if}
  {/snippet}

  {#snippet hand()}
    {#if viewer !== null}
      <Hand
        bind:this={cards}
        cards={turn.hand}
        selected={move?.type === 'play' ? [move.card] : []}
        dimmed={turn.dimmed}
        marked={view.fresh}
        disabled={!turn.asked}
        onpick={lift}
      />
    {/if}
  {/snippet}

  {#snippet action()}
    {#if viewer !== null && view.winner === null && !replaying}
      <ConfirmBar
        bind:this={bar}
        {label}
        ready={move !== undefined}
        onconfirm={() => move && props.play(move)}
      />
      {#if alternative && move?.type !== alternative.type}
        <button type="button" class="button quiet otherwise" onclick={() => props.play(alternative)}>
          {words.command(alternative, view)}
        </button>
      {/if}
    {/if}
  {/snippet}
</Layout>

{#if lookingBack}
  <Sheet title={words.recent} onclose={() => (lookingBack = false)}>
    <Deeds {view} {nameOf} {words} />
    {#snippet footer()}<Legend house={view.house} {words} />{/snippet}
  </Sheet>
{/if}

<style>
  .ticker {
    margin-bottom: 0.8em;
    line-height: 1.2;
  }

  p {
    font-weight: 600;
  }

  .otherwise {
    flex: none;
    max-width: 6em;
    padding: 0 0.8em;
  }
</style>
