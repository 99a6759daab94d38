<script lang="ts">
  import Brain from '@lucide/svelte/icons/brain';
  import type { Seat } from '../../engine/game';
  import { at, range } from '../../engine/lists';
  import type { BoardProps } from '../../widgets/board';
  import { LastRound } from '../../widgets/last-round.svelte';
  import RoundGains from '../../widgets/RoundGains.svelte';
  import SeatRoll from '../../widgets/SeatRoll.svelte';
  import TextField from '../../widgets/TextField.svelte';
  import Waiting from '../../widgets/Waiting.svelte';
  import WordTable from '../../widgets/WordTable.svelte';

  import Ballot from './Ballot.svelte';
  import Headword from './Headword.svelte';
  import { languageOf } from './language';
  import Marking from './Marking.svelte';
  import { bluffMove } from './moves';
  import { bluffId, LONGEST_DEFINITION, readPapers, styled, truthId } from './papers';
  import Reveal from './Reveal.svelte';
  import { scoresOf } from './scoring';
  import type { Fictionary } from './shapes';
  import type { Text } from './text/en';
  import WordChoice from './WordChoice.svelte';

  const { view, viewer, players, active, sent, notes, drafts, text, play }: BoardProps<Fictionary, Text> =
    $props();

  const words = $derived(text.board);
  const { phase, round, last } = $derived(view);
  const asked = $derived(active && !sent);
  const lastRound = new LastRound(() => ({
    last,
    between: phase === 'word',
    over: phase === 'over',
    viewer,
    drafts,
  }));
  const result = $derived(lastRound.shown);
  const shown = $derived(result?.round ?? round);
  const lang = $derived(languageOf(shown.word));
  const papers = $derived(phase === 'list' && asked ? readPapers(round, notes) : undefined);
  const own = $derived(styled(notes[bluffId(round.number, viewer ?? -1)] ?? ''));
  const truth = $derived(styled(notes[truthId(round.number)] ?? ''));
  const handedIn = $derived(
    players.map((player) => ({
      ...player,
      sealed: phase === 'bluff' && round.submitted.includes(player.seat),
    })),
  );

  const nameOf = (seat: Seat): string => at(players, seat).name;

  function bluff(typed: string, clear: () => void): void {
    if (viewer !== null) play(bluffMove(round.number, viewer, round.brainiac, typed), clear);
  }
</script>

<WordTable watching={viewer === null} over={phase === 'over'}>
  {#snippet seats()}
    <SeatRoll
      caption={words.goal(view.target)}
      tally={false}
      players={handedIn}
      {viewer}
      order={range(players.length)}
      scores={scoresOf(view)}
      idle={(seat: Seat) => (view.left.includes(seat) ? words.left : undefined)}
    >
      {#snippet honour(seat)}
        {#if seat === shown.brainiac}<Brain size="1em" role="img" aria-label={words.brainiac} />{/if}
      {/snippet}
    </SeatRoll>
  {/snippet}

  {#snippet stage()}
    <Headword
      heading={words.heading(shown.number, nameOf(shown.brainiac))}
      word={shown.word || words.noWord}
      truth={result ? '' : truth}
      {lang}
      {words}
    />
  {/snippet}

  {#if result}
    <Reveal {result} {lang} {nameOf} {words} />
    <RoundGains points={result.points} {players} />
    {#if lastRound.steerable}
      <button class="button primary foot" data-testid="dismiss" onclick={() => lastRound.putAway()}>
        {words.goOn}
      </button>
    {/if}
  {:else if phase === 'word' && asked}
    {#key round.number}<WordChoice round={round.number} {drafts} {text} {play} />{/key}
  {:else if phase === 'bluff' && asked}
    <TextField
      {drafts}
      name="bluff-{round.number}"
      label={words.bluffLabel(round.word)}
      limit={LONGEST_DEFINITION}
      rows={3}
      action={words.handIn}
      onsend={bluff}
    />
    <p>{words.bluffHint}</p>
    {#if lang}<p>{words.inEnglish}</p>{/if}
  {:else if papers}
    {#key round.number}<Marking {view} {lang} {papers} {words} {play} />{/key}
  {:else if round.entries.length > 0}
    {#key round.number}
      <Ballot {round} {lang} {own} voting={phase === 'vote' && asked} {nameOf} {words} {play} />
    {/key}
  {:else if phase !== 'over'}
    <Waiting headline={words.waiting[phase]}>
      {#if phase === 'bluff'}<p>{words.handedIn(round.submitted.length, round.bluffers.length)}</p>{/if}
      {#if own}<p dir="auto">{words.yours(own)}</p>{/if}
    </Waiting>
    {#if lastRound.steerable}
      <button class="button quiet foot" onclick={() => lastRound.bringBack()}>{words.lastRound}</button>
    {/if}
  {/if}
</WordTable>

<style>
  p {
    color: var(--on-felt-soft);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
