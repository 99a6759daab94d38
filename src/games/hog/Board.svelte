<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Seat } from '../../engine/game';
  import { at, range } from '../../engine/lists';
  import type { BoardProps } from '../../widgets/board';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import NewsRow from '../../widgets/NewsRow.svelte';
  import { isReplaying } from '../../widgets/replaying';
  import ScoreTable from '../../widgets/ScoreTable.svelte';
  import Sheet from '../../widgets/Sheet.svelte';
  import Counts from './Counts.svelte';
  import Goal from './Goal.svelte';
  import { countOf, isHog } from './hand';
  import Layout from './Layout.svelte';
  import { check, tradeWith } from './legal';
  import { Pick } from './pick.svelte';
  import Piles from './Piles.svelte';
  import Recap from './Recap.svelte';
  import { leadersOf, totalsOf } from './scoring';
  import type { Hog, Item, Move } from './shapes';
  import Stall from './Stall.svelte';
  import type { HogText } from './text/en';

  const props: BoardProps<Hog, HogText> = $props();
  const { view, viewer, players, text } = $derived(props);
  const words = $derived(text.board);

  const pick = new Pick(() => view);
  const replaying = isReplaying();
  const trading = $derived(viewer !== null && !replaying);
  let showingScores = $state(false);

  const seats = $derived(view.offers.length);
  /** From the viewer's left round to the viewer. */
  const order = $derived(range(seats).map((place) => (place + (viewer ?? -1) + 1) % seats));
  const totals = $derived(totalsOf(view.sheet, seats));
  const leaders = $derived(view.sheet.length > 0 ? leadersOf(totals, view.left) : []);
  const ended = $derived(
    view.phase === 'trading' || view.left.length === seats - 1 ? undefined : view.sheet.at(-1),
  );
  const held = $derived(pick.item && props.active ? countOf(view.hand, pick.item) : 0);
  const nameOf = (seat: Seat): string => at(players, seat).name;

  const footnote = $derived.by(() => {
    if (view.phase === 'over') return undefined;
    return leaders.some((seat) => at(totals, seat) >= view.target) ? words.tie : words.nextDeal;
  });

  /** Whether the picked pile could go to a seat. */
  function isReady(seat: Seat): boolean {
    const wanted = view.away.includes(seat) ? 1 : view.offers[seat]?.count;
    return seat !== viewer && wanted !== undefined && wanted <= held;
  }

  function attempt(move: Move | undefined): void {
    if (!move) return props.explain({ code: 'noOffer' });
    const refusal = check(view, move);
    if (refusal) return props.explain(refusal);
    // While the last move is on its way the pile stays picked, for another tap.
    if (!props.active) return;
    props.play(move);
    pick.clear();
  }

  function visit(seat: Seat): void {
    const { item } = pick;
    const offer = view.offers[seat];
    if (view.away.includes(seat)) pick.togglePartner(seat);
    else if (!offer) props.explain({ code: 'noOffer' });
    else if (!item) props.explain({ code: 'pickFirst' });
    else attempt(tradeWith(view, seat, { item, count: offer.count }));
  }

  function give(count: number): void {
    const { item, partner } = pick;
    if (!item) props.explain({ code: 'pickFirst' });
    else if (partner === undefined) attempt({ type: 'offer', item, count });
    else attempt(tradeWith(view, partner, { item, count }));
  }

  function labelOf(count: number): string | undefined {
    const { item, partner } = pick;
    if (!item) return undefined;
    return partner === undefined
      ? words.offerLot({ item, count })
      : words.swapLot({ item, count }, nameOf(partner));
  }
</script>

<Layout {seats}>
  {#snippet market()}
    <div class="stalls" role="group" aria-label={words.market}>
      {#each order as seat (seat)}
        <Stall
          {view}
          player={at(players, seat)}
          score={at(totals, seat)}
          leader={leaders.includes(seat)}
          ready={isReady(seat)}
          chosen={seat === pick.partner}
          {words}
          onclick={trading ? () => visit(seat) : undefined}
        />
      {/each}
    </div>
  {/snippet}

  {#snippet news()}
    <NewsRow>
      <p>
        {view.lastTrade
          ? words.trade(view.lastTrade, nameOf)
          : words.opening(view.sheet.length + (ended ? 0 : 1), view.target)}
      </p>
      {#if view.lastSwap}<p class="own">{words.swap(view.lastSwap, nameOf)}</p>{/if}
      {#snippet tools()}
        <CornerButton label={words.scores} onclick={() => (showingScores = true)}>
          <ScrollText size="1.3em" />
        </CornerButton>
      {/snippet}
    </NewsRow>
  {/snippet}

  {#snippet piles()}
    <Piles
      {view}
      picked={pick.item}
      {words}
      onpick={trading ? (item: Item) => pick.toggleItem(item) : undefined}
    />
    <Goal {view} {words} />
  {/snippet}

  {#snippet action()}
    {#if trading && view.phase === 'trading'}
      {#if isHog(view.hand)}
        <button
          type="button"
          class="button primary hog"
          data-testid="confirm"
          onclick={() => attempt({ type: 'hog' })}
        >
          {words.hog}
        </button>
      {:else}
        <Counts
          verb={pick.partner === undefined ? words.offer : words.swapVerb}
          {held}
          {labelOf}
          onpick={give}
        />
        <button type="button" class="button quiet wait" onclick={() => attempt({ type: 'wait' })}>
          {words.wait}
        </button>
      {/if}
    {/if}
  {/snippet}
</Layout>

{#if ended}<Recap round={ended} {totals} {footnote} {nameOf} {words} />{/if}

{#if showingScores}
  <Sheet title={words.scores} onclose={() => (showingScores = false)}>
    <ScoreTable
      names={range(seats).map(nameOf)}
      rows={view.sheet.map(({ points }) => points)}
      {totals}
      {leaders}
      final={view.phase === 'over'}
    />
  </Sheet>
{/if}

<style>
  .stalls {
    display: contents;
  }

  p {
    color: var(--on-felt-soft);
    font-size: 0.93em;
  }

  .own {
    color: var(--brass-light);
    font-weight: 600;
  }

  .wait {
    flex: 1 1 4em;
    padding: 0;
  }

  .hog {
    min-height: max(var(--target), 1.75em);
    flex: 1;
    box-shadow: 0 0 22px 4px var(--brass);
    font: 700 2em / 1 var(--font-display);
  }
</style>
