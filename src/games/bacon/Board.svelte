<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import { listConfirms, suggestActors } from '../../equipment/films';
  import type { BoardProps } from '../../widgets/board';
  import PastRounds from '../../widgets/PastRounds.svelte';
  import RoundList from '../../widgets/RoundList.svelte';
  import { roundsText } from '../../widgets/text';
  import WordFrame from '../../widgets/WordFrame.svelte';

  import { ChainDraft } from './chain-draft';
  import ChainControls from './ChainControls.svelte';
  import { actorFault, actorOf, askedSeats, linksOf, PLAYERS, rivalOf } from './chains';
  import { LookUp } from './look-up.svelte';
  import LookUpSheet from './LookUpSheet.svelte';
  import Marquee from './Marquee.svelte';
  import NameField from './NameField.svelte';
  import Recap from './Recap.svelte';
  import Reel from './Reel.svelte';
  import { remarksOn } from './remarks';
  import { rules } from './rules';
  import Scoreboard from './Scoreboard.svelte';
  import Screening from './Screening.svelte';
  import type { Bacon, Round } from './shapes';
  import type { Text } from './text/en';
  import Verdict from './Verdict.svelte';

  const { view, viewer, players, active, sent, drafts, text, play }: BoardProps<Bacon, Text> = $props();

  let historyOpen = $state(false);
  /** The question that the look-up's sheet was opened for, so that it closes with that question. */
  let lookUpFor = $state<string>();

  const words = $derived(text.board);
  const { phase, round } = $derived(view);
  const last = $derived(view.past.at(-1));
  const naming = $derived(`${view.past.length + 1}-${round.setAside.length + 1}`);
  const owner = $derived(phase === 'ruling' || phase === 'checking' ? at(view.pending, 0) : undefined);
  const question = $derived(`${phase}-${naming}-${owner ?? ''}`);
  const asked = $derived(askedSeats(view).some((seat) => seat === viewer));

  const draft = $derived(
    phase === 'chaining' && viewer !== null && PLAYERS.includes(viewer)
      ? new ChainDraft(drafts, `chain-${naming}`, actorOf(round, viewer), actorOf(round, rivalOf(viewer)))
      : undefined,
  );

  // Players may not consult a database during a round, so only whoever rules on a challenge is shown one.
  const heardChain = $derived(
    phase === 'checking' && asked && owner !== undefined
      ? at(round.entries, owner).chain?.join('\n')
      : undefined,
  );
  // Derived from text, so that its findings outlast a fresh copy of the view.
  const lookUp = $derived(heardChain ? new LookUp(linksOf(heardChain.split('\n'))) : undefined);
  const sources = $derived(
    lookUp?.links.map((link, index) => {
      if (lookUp.findings[index]?.status === 'confirmed') return words.onWikidata;
      return listConfirms(link) ? words.listed : undefined;
    }) ?? [],
  );

  const nameOf = (seat: Seat): string => (seat === viewer ? roundsText.you : at(players, seat).name);
  const headline = ({ winner }: Round): string => (winner === null ? words.drawn : words.won(nameOf(winner)));

  function standIn(seat: Seat): string {
    if (seat === viewer && sent?.type === 'name') return sent.actor;
    return at(players, seat).sealed ? words.sealed : words.unnamed;
  }

  function actorProblem(typed: string): string | undefined {
    const fault = actorFault(round, typed);
    return fault && text.refusals[fault.code]('');
  }

  /** Keeps the growing end of a long chain in sight. */
  function follow(stage: HTMLElement): void {
    stage.scrollTop = draft && draft.chain.length > 1 ? stage.scrollHeight : 0;
  }
</script>

<WordFrame watching={viewer === null} over={phase === 'over'} prose>
  <div class="bacon" data-phase={phase}>
    <Scoreboard {view} {players} {words} onhistory={() => (historyOpen = true)} />

    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long chain must scroll by keyboard) -->
    <section class="stage" tabindex="0" aria-label={words.stage} {@attach follow}>
      <div class="show">
        {#if view.result}
          <h2>{words.endings[view.result.ending]}</h2>
          {#if last}<Recap round={last} {nameOf} {words} />{/if}
        {:else if phase === 'naming' && last && round.setAside.length === 0}
          <h2>{words.lastRound(headline(last))}</h2>
          <Recap round={last} {nameOf} {words} />
        {:else if phase === 'challenging' || phase === 'checking'}
          <Screening {round} {nameOf} {words} heard={owner === undefined ? undefined : { owner, sources }} />
        {:else}
          {#if draft && sent?.type !== 'pass'}
            {const sealed = $derived(sent?.type === 'chain' ? sent.chain : undefined)}
            <Reel
              chain={sealed ?? draft.chain}
              goal={sealed || draft.complete ? undefined : draft.goal}
              label={words.yourChain}
              {words}
            />
          {:else}
            <Marquee entries={round.entries} {nameOf} {standIn} {words} />
          {/if}
          {#each remarksOn(round, nameOf, words) as remark, index (index)}<p>{remark}</p>{/each}
          {#if phase === 'naming' && round.setAside.length === 0}<p>{words.primer}</p>
            <p>{words.example.heading}: {words.example.chain.join(' → ')}</p>{/if}
        {/if}
      </div>
    </section>

    {#if phase !== 'over'}
      <div class="controls">
        {#if !active || !asked || sent}
          <p>
            {#if sent?.type === 'name'}{words.youSealed(sent.actor)}{/if}
            {words.waiting[phase]}
          </p>
        {:else if phase === 'naming'}
          <NameField
            {drafts}
            name="actor-{naming}"
            label={words.actorLabel}
            action={words.seal}
            suggest={(typed: string) => suggestActors(typed, 5)}
            problem={actorProblem}
            {words}
            onsend={(actor: string) => play({ type: 'name', actor })}
          />
        {:else if phase === 'chaining'}
          {#if draft}<ChainControls {draft} {drafts} {text} {play} />{/if}
        {:else}
          {#if lookUp}
            <button class="button quiet" onclick={() => (lookUpFor = question)}>{words.lookUp.open}</button>
          {/if}
          {#key question}
            <Verdict
              choices={rules.choices(view)}
              labels={words.answers[phase] ?? {}}
              stakes={words.stakes[phase]}
              {words}
              {play}
            />
          {/key}
        {/if}
      </div>
    {/if}
  </div>
</WordFrame>

{#if lookUp && lookUpFor === question}
  <LookUpSheet {lookUp} words={words.lookUp} onclose={() => (lookUpFor = undefined)} />
{/if}

{#if historyOpen}
  <PastRounds onclose={() => (historyOpen = false)}>
    <RoundList rounds={view.past} played={view.past.length} {headline}>
      {#snippet children(past: Round)}<Recap round={past} {nameOf} {words} />{/snippet}
    </RoundList>
  </PastRounds>
{/if}

<style>
  .bacon {
    display: grid;
    grid-template: 'scores' auto 'stage' minmax(0, 1fr) 'controls' auto / minmax(0, 1fr);
    gap: 8px;
    max-width: 46em;
    height: 100%;
    margin-inline: auto;
    padding: 8px 10px max(10px, var(--foot));
  }

  .stage {
    --drape: 3.5cqw;
    --folds: repeating-linear-gradient(90deg, var(--card-back), var(--blood) 0.3em, var(--card-back) 0.6em);

    display: grid;
    grid-area: stage;
    grid-template-columns: minmax(0, 1fr);
    padding: 8px calc(var(--drape) + 4px);
    overflow-y: auto;
    border-radius: var(--radius);

    /* A spotlight between two drapes. */
    background:
      var(--folds) left / var(--drape) 100% no-repeat,
      var(--folds) right / var(--drape) 100% no-repeat,
      radial-gradient(ellipse 70% 90% at top, var(--felt-line), transparent),
      var(--felt-well);
    outline-offset: -3px;
    container: stage / size;
  }

  .show,
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    justify-items: center;
  }

  .show {
    gap: 10px;
    margin-block: auto;
    text-align: center;
  }

  .controls {
    grid-area: controls;
    align-content: end;
  }

  h2 {
    color: var(--brass-light);
    font-size: 1.2em;
    overflow-wrap: anywhere;
  }

  p {
    color: var(--on-felt-soft);
    font-size: 0.9em;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .controls p {
    padding-block: 0.4em;
  }

  /* A phone on its side. The width keeps out an upright one whose keyboard is up. */
  @container (min-width: 540px) and  (max-height: 480px) {
    .bacon {
      grid-template: 'stage scores' auto 'stage controls' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      gap: 4px 10px;
      max-width: 60em;
      padding-block: 4px 6px;
    }

    .controls {
      align-content: safe center;
      overflow-y: auto;
    }

    .stage {
      --drape: 1.5cqw;

      font-size: 0.85em;
    }
  }
</style>
