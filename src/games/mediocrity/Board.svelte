<script lang="ts">
  import Meh from '@lucide/svelte/icons/meh';
  import type { Seat } from '../../engine/game';
  import { at, range } from '../../engine/lists';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import NumberPad from '../../widgets/NumberPad.svelte';
  import PastRounds from '../../widgets/PastRounds.svelte';
  import { PerRound } from '../../widgets/per-round.svelte';
  import { Reveal } from '../../widgets/reveal.svelte';
  import RoundList from '../../widgets/RoundList.svelte';
  import RoundStrip from '../../widgets/RoundStrip.svelte';
  import SealedTable from '../../widgets/SealedTable.svelte';
  import SeatRoll from '../../widgets/SeatRoll.svelte';
  import { roundsText } from '../../widgets/text';
  import LineUp from './LineUp.svelte';
  import { isPicking, REVEAL_MS } from './rules';
  import type { Mediocrity, Round } from './shapes';
  import { liveScores, pointsNeeded, pointsScored, sift } from './sifting';
  import Stage from './Stage.svelte';
  import type { Text } from './text/en';

  const { view, events, viewer, players, active, sent, tempo, text, play }: BoardProps<Mediocrity, Text> =
    $props();

  const reveal = new Reveal(() => ({
    played: view.played,
    justRevealed: events.some(({ type }) => type === 'reveal'),
    players,
    wait: REVEAL_MS * tempo,
  }));
  const lift = new PerRound<number>(() => view.played);
  let historyOpen = $state(false);

  const words = $derived(text.board);
  const canPick = $derived(active && !sent);
  const lifted = $derived(canPick ? lift.value : undefined);
  const last = $derived(view.recent.at(-1));
  const middling = $derived(sift(liveScores(view)).seat);
  const outlook = $derived.by(() => {
    if (view.ending) return words.endings[view.ending];
    const toGo = pointsNeeded(view) - pointsScored(view);
    if (toGo > 0) return words.toGo(toGo);
    // Someone's leaving can bring the target down in the middle of a round.
    return middling === null ? words.undecided : words.judgedNext;
  });

  const nameOf = (seat: Seat): string => (seat === viewer ? roundsText.you : at(players, seat).name);

  function headline({ picks }: Round): string {
    const { seat } = sift(picks);
    if (seat === null) return words.nobodyScored;
    return seat === viewer ? words.youScored : words.scored(nameOf(seat));
  }
</script>

{#snippet picker()}
  {#if isPicking(view)}
    <NumberPad
      label={words.numbers}
      numbers={range(view.highest).map((below) => below + 1)}
      lifted={sent?.number ?? lifted}
      disabled={!canPick}
      onlift={(number: number) => (lift.value = number)}
    />
    <ConfirmBar
      label={sent ? words.sealed(sent.number) : lifted ? words.confirm(lifted) : words.choose(view.highest)}
      ready={lifted !== undefined}
      onconfirm={() => lifted && play({ type: 'pick', number: lifted })}
    />
  {/if}
{/snippet}

<SealedTable {tempo} over={view.ending !== null} controls={viewer === null ? undefined : picker}>
  {#snippet roll()}
    <SeatRoll
      caption={words.progress(view.played + (view.ending ? 0 : 1), pointsScored(view), pointsNeeded(view))}
      {players}
      {viewer}
      order={range(view.scores.length).sort(
        (first, second) => at(view.scores, second) - at(view.scores, first),
      )}
      scores={view.scores}
      idle={(seat: Seat) => (view.playing.includes(seat) ? undefined : words.left)}
    >
      {#snippet honour(seat)}
        {#if seat === middling}<Meh size="0.95em" role="img" aria-label={words.wouldWin} />{/if}
      {/snippet}
    </SeatRoll>
  {/snippet}

  {#snippet stage()}
    <Stage {view} {players} fresh={reveal.fresh} waiting={!!sent && !reveal.fresh} {nameOf} {words} />
  {/snippet}

  {#snippet strip()}
    <RoundStrip
      headline={last && headline(last)}
      primer={view.ending ? outlook : words.hint}
      fresh={reveal.fresh}
      onopen={() => (historyOpen = true)}
    >
      {outlook}
    </RoundStrip>
  {/snippet}
</SealedTable>

{#if historyOpen}
  <PastRounds onclose={() => (historyOpen = false)}>
    <div class="past">
      <h3>{view.ending ? words.finalScores : words.scoresNow}</h3>
      <LineUp numbers={liveScores(view)} {nameOf} {words} />
      <RoundList rounds={view.recent} played={view.played} {headline}>
        {#snippet children({ picks, drawn })}<LineUp numbers={picks} {drawn} {nameOf} {words} />{/snippet}
      </RoundList>
    </div>
  </PastRounds>
{/if}

<style>
  .past {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    font-size: 0.9rem;
  }

  h3 {
    font-size: 1rem;
  }
</style>
