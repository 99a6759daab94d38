<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Seat } from '../../engine/game';
  import type { BoardProps } from '../../widgets/board';
  import { isReplaying } from '../../widgets/replaying';
  import WordFrame from '../../widgets/WordFrame.svelte';
  import Caption from './Caption.svelte';
  import { Choice } from './choice.svelte';
  import Controls from './Controls.svelte';
  import GhostWord from './GhostWord.svelte';
  import History from './History.svelte';
  import Roster from './Roster.svelte';
  import type { End, Ghost } from './shapes';
  import Spook from './Spook.svelte';
  import { mover, survivors } from './standing';
  import type { text as catalogue } from './text/en';

  const {
    view,
    viewer,
    players,
    active,
    sent,
    drafts,
    text,
    play,
    explain,
  }: BoardProps<Ghost, typeof catalogue> = $props();
  const replaying = isReplaying();
  const words = $derived(text.board);
  const alive = $derived(survivors(view));
  const playing = $derived(!replaying && viewer !== null && alive.length > 1 && alive.includes(viewer));
  const onTurn = $derived(playing && active && viewer === mover(view) && !sent);
  const choice = new Choice(() => view);
  let historyOpen = $state(false);

  const nameOf = (seat: Seat): string => players[seat]?.name ?? '';
</script>

<WordFrame watching={viewer === null} over={alive.length < 2}>
  <div class={['table', { watching: !playing, defending: onTurn && view.defending }]}>
    <div class="top">
      <Roster {players} {alive} {words} />
      <button class="button icon" aria-label={words.history.title} onclick={() => (historyOpen = true)}>
        <ScrollText size="1.5em" />
      </button>
    </div>

    <div class="stage">
      <div class="spook">
        <Spook
          length={view.letters.length}
          startled={view.defending || (!view.last && view.removals.length > 0)}
        />
      </div>
      <GhostWord
        {view}
        end={(onTurn || choice.letter) && !view.defending ? choice.end : undefined}
        letter={choice.letter}
        {words}
        onend={(end: End) => choice.chooseEnd(end)}
      />
      <Caption {view} {nameOf} {words} />
    </div>

    {#if playing}
      <Controls
        {view}
        active={active && !sent}
        {drafts}
        {play}
        {explain}
        {onTurn}
        {choice}
        {nameOf}
        {words}
      />
    {/if}
  </div>
</WordFrame>

{#if historyOpen}
  <History removals={view.removals} {nameOf} {words} onclose={() => (historyOpen = false)} />
{/if}

<style>
  .table {
    display: grid;
    grid-template:
      'top' auto 'stage' minmax(0, 1fr)
      'vetoes' auto 'choices' auto 'letters' auto 'confirm' auto / minmax(0, 1fr);
    max-width: 34em;
    height: 100%;
    margin-inline: auto;
    padding: 0 0.55em 0.55em;
  }

  .watching {
    max-width: 46em;
    padding-bottom: max(0.55em, var(--foot));
  }

  .top {
    display: grid;
    grid-area: top;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  .stage {
    container: stage / size;
    display: flex;
    flex-direction: column;
    grid-area: stage;
    gap: 0.5em;
    justify-content: center;
  }

  .spook {
    position: relative;
    flex: 0 1 10em;
    margin-top: 0.4em;
  }

  @container stage (max-height: 10.7em) {
    .spook {
      display: none;
    }
  }

  @container board (min-width: 560px) and (min-aspect-ratio: 4 / 3) {
    .table:not(.watching) {
      grid-template:
        'top vetoes' auto
        'top letters' auto
        'stage letters' minmax(0, 1fr)
        'choices confirm' auto
        / minmax(0, 1fr) minmax(312px, 1fr);
      column-gap: 0.6em;
      max-width: 56em;
      max-height: 23em;
    }

    .table :global(.choices) {
      align-self: end;
    }
  }

  /* With the phone's keyboard up, only the letters and the field fit. */
  @container board (max-height: 300px) and (max-width: 559px) {
    .defending .top,
    .defending :global(.choices) {
      display: none;
    }
  }
</style>
