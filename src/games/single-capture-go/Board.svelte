<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at, range } from '../../engine/lists';
  import { keyOf, sameSquare, type Square } from '../../equipment/grid';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import type { GridHandle } from '../../widgets/grid-camera.svelte';
  import PastRounds from '../../widgets/PastRounds.svelte';
  import { PerRound } from '../../widgets/per-round.svelte';
  import { isReplaying } from '../../widgets/replaying';
  import { Reveal } from '../../widgets/reveal.svelte';
  import RoundList from '../../widgets/RoundList.svelte';
  import RoundStrip from '../../widgets/RoundStrip.svelte';
  import SealedTable from '../../widgets/SealedTable.svelte';
  import SeatMark from '../../widgets/SeatMark.svelte';
  import SeatRoll from '../../widgets/SeatRoll.svelte';
  import { getSetting } from '../../widgets/setting';
  import { roundsText } from '../../widgets/text';
  import ZoomButton from '../../widgets/ZoomButton.svelte';
  import Goban from './Goban.svelte';
  import { groupsOn, isSuicide } from './groups';
  import { nameOfSquare } from './notation';
  import { isPlaying, MOST_UNCHANGED, REVEAL_MS, rules, scoresOf, winnersOf } from './rules';
  import type { CaptureGo, Round } from './shapes';
  import type { Text } from './text/en';

  /** On a phone, a larger board's squares are smaller than a finger. */
  const LARGEST_UNZOOMED = 7;
  /** Pixels across a square, under which a tap zooms in so that a slip can be put right. */
  const SMALLEST_SURE = 30;

  const {
    view,
    events,
    viewer,
    players,
    active,
    sent,
    tempo,
    text,
    play,
    explain,
  }: BoardProps<CaptureGo, Text> = $props();

  const reveal = new Reveal(() => ({
    played: view.played,
    justRevealed: events.some(({ type }) => type === 'reveal'),
    players,
    wait: REVEAL_MS * tempo,
  }));
  const lift = new PerRound<Square>(() => view.played);
  const replaying = isReplaying();
  const setting = $derived.by(getSetting());
  let historyOpen = $state(false);
  let grid = $state<GridHandle>();

  const words = $derived(text.board);
  const last = $derived(view.recent.at(-1));
  const scores = $derived(scoresOf(view));
  const zoomable = $derived(view.board.side > LARGEST_UNZOOMED);
  const lifted = $derived(
    active && lift.value && !(sent && sameSquare(sent, lift.value)) ? lift.value : undefined,
  );
  const onlyLooking = $derived(viewer === null || view.ending !== null || replaying);

  const label = $derived.by(() => {
    if (viewer === null || !isPlaying(view)) return words.out;
    if (lifted && isSuicide(view.board, viewer, lifted)) return words.suicide(nameOfSquare(lifted));
    if (lifted) return (sent ? words.change : words.confirm)(nameOfSquare(lifted));
    if (sent) return (active ? words.sealed : words.closed)(nameOfSquare(sent));
    const inPeril = groupsOn(view.board).some(
      ({ seat, liberties }) => seat === viewer && liberties.length === 1,
    );
    return inPeril ? words.imperilled : words.choose;
  });

  const detail = $derived.by(() => {
    if (view.ending && view.ending !== 'survivor') {
      return words.counted(words.endings[view.ending], winnersOf(view).map(nameOf)[0]);
    }
    if (view.unchanged > 0) return words.standingStill(MOST_UNCHANGED - view.unchanged);
    return last && words.why(last, nameOf);
  });

  function nameOf(seat: Seat): string {
    return seat === viewer ? roundsText.you : at(players, seat).name;
  }

  function idle(seat: Seat): string | undefined {
    if (view.left.includes(seat)) return words.left;
    // Those who fell together at the end keep the counts that decided between them.
    const counted = view.ending === 'allDoomed' && last?.dooms.some((doom) => doom.seat === seat);
    return view.alive.includes(seat) || counted ? undefined : words.doomed;
  }

  function pick(square: Square): void {
    // Nobody should choose a square while looking at letters that are about to go.
    reveal.skip();
    const refusal = rules.check(view, { type: 'play', ...square });
    if (refusal) explain(refusal);
    else lift.value = lifted && sameSquare(lifted, square) ? undefined : square;
    if (zoomable && lifted) grid?.enlarge(SMALLEST_SURE);
  }

  function confirm(): void {
    if (lifted) play({ type: 'play', ...lifted });
    grid?.withdraw();
  }
</script>

{#snippet controls()}
  <div class="bar">
    <ConfirmBar {label} ready={lifted !== undefined} onconfirm={confirm} />
    {#if zoomable}<ZoomButton {grid} />{/if}
  </div>
{/snippet}

<SealedTable
  {tempo}
  stageIsInput
  over={view.ending !== null}
  controls={viewer === null ? undefined : controls}
>
  {#snippet roll()}
    <SeatRoll
      caption={words.progress(view.played + (view.ending ? 0 : 1), view.alive.length, view.seats)}
      {players}
      {viewer}
      order={range(view.seats).sort((first, second) => Number(!!idle(first)) - Number(!!idle(second)))}
      {scores}
      {idle}
    >
      {#snippet mark(seat)}<SeatMark {seat} />{/snippet}
    </SeatRoll>
  {/snippet}

  {#snippet stage()}
    <Goban
      bind:grid
      board={reveal.fresh || view.ending ? view.placed : view.board}
      {last}
      {viewer}
      {lifted}
      sealed={sent}
      {zoomable}
      {nameOf}
      {words}
      onpick={active ? pick : undefined}
    />
  {/snippet}

  {#snippet strip()}
    <div class="bar">
      <RoundStrip
        headline={last && words.headline(last, nameOf)}
        primer={words.hint}
        fresh={reveal.fresh}
        onopen={() => (historyOpen = true)}
      >
        {detail}
      </RoundStrip>
      {#if zoomable && onlyLooking && setting !== 'screen'}<ZoomButton {grid} />{/if}
    </div>
  {/snippet}
</SealedTable>

{#if historyOpen}
  <PastRounds onclose={() => (historyOpen = false)}>
    <RoundList
      rounds={view.recent}
      played={view.played}
      headline={(round: Round) => words.headline(round, nameOf)}
    >
      {#snippet children(round: Round)}
        <ul>
          {#each round.placings as placing (keyOf(placing))}
            <li>
              {#each placing.seats as seat (seat)}<SeatMark {seat} />{/each}{nameOfSquare(placing)}
            </li>
          {/each}
        </ul>
        {#each words.story(round, nameOf) as line, index (index)}<p>{line}</p>{/each}
      {/snippet}
    </RoundList>
  </PastRounds>
{/if}

<style>
  .bar {
    display: flex;
    gap: 0.45em;
    justify-content: center;
    width: 100%;
  }

  p {
    color: var(--ink-soft);
    font-size: 0.875rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 14px;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    align-items: center;
    font-size: 0.9rem;
  }
</style>
