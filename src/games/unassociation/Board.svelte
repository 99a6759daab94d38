<script lang="ts">
  import Link from '@lucide/svelte/icons/link';
  import type { Seat } from '../../engine/game';
  import { at, range } from '../../engine/lists';
  import type { BoardProps } from '../../widgets/board';
  import { LastRound } from '../../widgets/last-round.svelte';
  import RoundGains from '../../widgets/RoundGains.svelte';
  import SeatRoll from '../../widgets/SeatRoll.svelte';
  import Waiting from '../../widgets/Waiting.svelte';
  import WordTable from '../../widgets/WordTable.svelte';

  import { targetOf } from './answers';
  import Chain from './Chain.svelte';
  import Guessing from './Guessing.svelte';
  import { attemptOf, linkId } from './legal';
  import Posing from './Posing.svelte';
  import Reveal from './Reveal.svelte';
  import Ruling from './Ruling.svelte';
  import type { Unassociation } from './shapes';
  import type { Text } from './text/en';
  import Vetting from './Vetting.svelte';

  const { view, viewer, players, active, sent, notes, drafts, text, play }: BoardProps<Unassociation, Text> =
    $props();

  const words = $derived(text.board);
  const { phase, round, last } = $derived(view);
  const asked = $derived(active && !sent);
  const lastRound = new LastRound(() => ({
    last,
    between: phase === 'pose',
    over: phase === 'over',
    viewer,
    drafts,
  }));
  const result = $derived(lastRound.shown);
  const shown = $derived(result?.round ?? round);
  const link = $derived(
    shown.answers.find(({ seat }) => seat === shown.linker)?.word ??
      notes[linkId(attemptOf(shown))]?.trim() ??
      (!result && sent?.type === 'guess' ? sent.word : null),
  );

  const nameOf = (seat: Seat): string => at(players, seat).name;

  function idle(seat: Seat): string | undefined {
    if (seat === view.judge) return words.judge;
    return view.players.includes(seat) ? undefined : words.left;
  }
</script>

<WordTable watching={viewer === null} over={phase === 'over'} grows="stage">
  {#snippet seats()}
    <SeatRoll
      caption={words.goal(targetOf(view))}
      tally={phase === 'guess'}
      {players}
      {viewer}
      order={range(players.length)}
      scores={view.scores}
      {idle}
    >
      {#snippet honour(seat)}
        {#if seat === shown.linker}<Link size="1em" role="img" aria-label={words.linker} />{/if}
      {/snippet}
    </SeatRoll>
  {/snippet}

  {#snippet stage()}
    <Chain heading={words.heading(shown.number, nameOf(shown.linker))} round={shown} {link} {words} />
  {/snippet}

  {#if result}
    <Reveal {result} {nameOf} {words} />
    <RoundGains points={result.points} {players} />
    {#if lastRound.steerable}
      <button class="button primary foot" data-testid="dismiss" onclick={() => lastRound.putAway()}>
        {words.goOn}
      </button>
    {/if}
  {:else}
    {#if phase === 'pose' && round.sentBack.length > 0}<p>{words.sentBack(round.sentBack)}</p>{/if}
    {#if round.number === 1 && (phase === 'pose' || phase === 'guess')}
      {const example = $derived(words.example)}
      <p class="example">{example.heading}: {example.from} → <b>{example.link}</b> → {example.to}</p>
    {/if}
    {#key view.question}
      {#if asked && (phase === 'start' || phase === 'pose')}
        <Posing {view} {drafts} {text} {play} />
      {:else if asked && phase === 'vet'}
        <Vetting {round} {words} {play} />
      {:else if asked && phase === 'guess'}
        <Guessing {round} {drafts} {text} {play} />
      {:else if asked && phase === 'rule'}
        <Ruling {round} {viewer} {words} {play} />
      {:else}
        <Waiting headline={words.waiting[phase]} />
        {#if lastRound.steerable}
          <button class="button quiet foot" onclick={() => lastRound.bringBack()}>{words.lastRound}</button>
        {/if}
      {/if}
    {/key}
  {/if}
</WordTable>

<style>
  p {
    color: var(--brass-light);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .example {
    color: var(--on-felt-soft);
  }
</style>
