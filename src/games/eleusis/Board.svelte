<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Layers from '@lucide/svelte/icons/layers';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { BoardProps } from '../../widgets/board';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import NewsRow from '../../widgets/NewsRow.svelte';
  import { isReplaying } from '../../widgets/replaying';
  import { getSetting } from '../../widgets/setting';
  import Sheet from '../../widgets/Sheet.svelte';
  import TableFrame from '../../widgets/TableFrame.svelte';
  import ActionBar from './ActionBar.svelte';
  import CardRack from './CardRack.svelte';
  import { clerk } from './clerk';
  import DeckGuide from './DeckGuide.svelte';
  import { slipsIn } from './evidence';
  import HintSheet from './HintSheet.svelte';
  import JudgeDesk from './JudgeDesk.svelte';
  import { parseLaw } from './law';
  import { isUnderWay } from './layout';
  import Layout from './Layout.svelte';
  import { owedBy } from './legal';
  import News from './News.svelte';
  import Recap from './Recap.svelte';
  import RuleCard from './RuleCard.svelte';
  import ScientistDesk from './ScientistDesk.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import Seats from './Seats.svelte';
  import { MOST_HINTS, noteId, type Eleusis } from './shapes';
  import type { EleusisText } from './text/en';
  import { Turn } from './turn.svelte';
  import Workshop from './Workshop.svelte';

  const props: BoardProps<Eleusis, EleusisText> = $props();
  const { view, players, notes, drafts, active, sent, play } = $derived(props);
  const { phase, pending, terms, deus, hints } = $derived(view);
  const words = $derived(props.text.board);
  const turn = new Turn(() => props);
  let sheet = $state<'deck' | 'hints' | 'scores'>();
  const setting = $derived.by(getSetting());
  const replaying = isReplaying();

  const isDeus = $derived(view.seat === deus);
  const underWay = $derived(isUnderWay(view));
  const asked = $derived(active && !sent && owedBy(view).length > 0 && !clerk(view, notes));
  const mayHint = $derived(isDeus && underWay && active && hints.length < MOST_HINTS);
  const note = $derived(notes[noteId(deus)]);
  const opened = $derived(parseLaw(view.sheet[deus]?.rule ?? ''));

  const trying = $derived.by(() => {
    if (pending) return pending.noPlay ? [] : pending.cards;
    return sent?.type === 'play' ? sent.cards : turn.cards;
  });

  const nameOf = (seat: Seat): string => at(players, seat).name;

  function giveHint(text: string, onsent: () => void): void {
    play({ type: 'hint', text }, onsent);
    sheet = undefined;
  }
</script>

<TableFrame>
  {#if phase === 'devising' && isDeus && !replaying}
    <div class="alone"><Workshop {view} {drafts} {words} play={asked ? play : undefined} /></div>
  {:else}
    <div class={['table', { beside: setting === 'hand', screen: setting === 'screen' }]}>
      <div class="seats"><Seats {view} {players} {words} /></div>

      <div class="field-of-play">
        {#if terms}
          <Layout {view} {trying} slips={opened ? slipsIn(opened, view) : []} {nameOf} {words} />
        {:else}
          <div class="waiting">
            <Eye size="3em" strokeWidth={1.25} />
            {#if phase === 'devising'}<p>{words.devising(nameOf(deus))}</p>{/if}
          </div>
        {/if}
        {#if underWay && (hints.length > 0 || terms?.remark)}
          <p class="latest-hint">
            <strong>{hints.length > 0 ? words.news.hint : words.deckGuide.remark}</strong>
            <bdi>{hints.at(-1) ?? terms?.remark}</bdi>
          </p>
        {/if}
        <div class="story">
          <NewsRow>
            {#if underWay}<News {view} {nameOf} {words} />{:else}{words.round(deus + 1, view.rounds)}{/if}
            {#snippet tools()}
              <CornerButton label={words.tools.deck} disabled={!terms} onclick={() => (sheet = 'deck')}>
                <Layers size="1.3em" />
              </CornerButton>
              <CornerButton label={words.tools.hints} disabled={!terms} onclick={() => (sheet = 'hints')}>
                <Lightbulb size="1.3em" />
              </CornerButton>
              <CornerButton label={words.tools.scores} onclick={() => (sheet = 'scores')}>
                <ScrollText size="1.3em" />
              </CornerButton>
            {/snippet}
          </NewsRow>
        </div>
      </div>

      <div class="desk">
        {#if underWay && isDeus && terms}
          {#if note === undefined}
            <RuleCard title={words.deus.rule} rule={words.deus.lost} />
          {:else}
            <RuleCard title={words.deus.rule} rule={words.describeNote(note, terms.deck)}>
              {#if !asked}{parseLaw(note) ? words.deus.byDevice : words.deus.byHand}{/if}
            </RuleCard>
          {/if}
        {/if}
        {#if pending && asked}
          {#key view.plays.length}<JudgeDesk {pending} name={nameOf(pending.seat)} {words} {play} />{/key}
        {:else if underWay && isDeus}
          {#if pending?.noPlay}
            <CardRack cards={pending.cards} label={words.turn.shownHand(nameOf(pending.seat))} {words} />
          {/if}
          <ActionBar label={words.deus.hint} onconfirm={mayHint ? () => (sheet = 'hints') : undefined} />
        {:else if underWay}
          <ScientistDesk {view} {turn} {nameOf} {words} {play} />
        {:else if phase !== 'devising'}
          <Recap {view} {asked} {nameOf} {words} {play} />
        {/if}
      </div>
    </div>
  {/if}
</TableFrame>

{#if sheet === 'scores'}
  <Sheet title={words.tools.scores} onclose={() => (sheet = undefined)}>
    <ScoreSheet {view} names={players.map(({ name }) => name)} {words} />
  </Sheet>
{:else if sheet === 'deck' && terms}
  <Sheet title={words.tools.deck} onclose={() => (sheet = undefined)}><DeckGuide {terms} {words} /></Sheet>
{:else if sheet === 'hints'}
  <HintSheet
    {hints}
    {drafts}
    {words}
    onhint={mayHint ? giveHint : undefined}
    onclose={() => (sheet = undefined)}
  />
{/if}

<style>
  .alone,
  .table {
    height: 100%;
    padding: 4px 8px 8px;
    font-size: clamp(0.8rem, 4.45cqw, 1rem);
  }

  .table {
    --line-card: clamp(34px, 6.6cqh, 54px);

    display: grid;
    grid-template: 'seats' auto 'field' minmax(0, 1fr) 'desk' auto / minmax(0, 1fr);
    gap: 5px;
    max-width: 1200px;
    margin-inline: auto;
  }

  .seats {
    grid-area: seats;
  }

  .field-of-play {
    display: grid;
    grid-area: field;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 4px;
  }

  /* A hand of more than three rows scrolls, with the fourth peeping out. */
  .desk {
    display: flex;
    flex-direction: column;
    grid-area: desk;
    gap: 4px;
    justify-content: end;
    min-height: 0;
    max-height: 48cqh;
  }

  .waiting {
    display: grid;
    gap: 10px;
    place-content: center;
    place-items: center;
    padding: 20px;
    border-radius: var(--radius);
    background: var(--felt-well);
    color: var(--brass-light);
    font: 500 1.15em / 1.3 var(--font-display);
    text-align: center;
  }

  .latest-hint {
    font-size: 0.85em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .latest-hint strong {
    color: var(--brass-light);
  }

  .story :global(button) {
    min-width: max(var(--target), 3.4em);
    font-size: 0.84em;
  }

  /* The table screen shows the layout, so here its end will do. */
  .beside {
    --line-card: 30px;
    --rack-card: clamp(44px, 16.5cqw, 10.5cqh);
  }

  .beside .desk {
    max-height: 58cqh;
  }

  @container table (min-width: 32.5rem) and (max-height: 27.5rem) {
    .table:not(.screen) {
      grid-template: 'seats desk' auto 'field desk' minmax(0, 1fr) / minmax(0, 1fr) min(21.25rem, 50%);
    }

    .table .desk {
      max-height: none;
    }
  }

  @container table (min-width: 43.75rem) and (min-height: 37.5rem) {
    .table {
      --line-card: 54px;
      --rack-card: 62px;

      gap: 10px;
      padding: 10px 16px 16px;
      font-size: 1.15rem;
    }
  }

  .table.screen {
    --line-card: clamp(34px, 9.5cqh, 9cqw);

    max-width: none;
    font-size: max(1em, 0.9rem);
  }
</style>
