<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import type { Seat } from '../../engine/game';
  import { at } from '../../engine/lists';
  import type { BoardProps } from '../../widgets/board';
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import CornerButton from '../../widgets/CornerButton.svelte';
  import { isReplaying } from '../../widgets/replaying';
  import Sheet from '../../widgets/Sheet.svelte';
  import WordFrame from '../../widgets/WordFrame.svelte';
  import Clues from './Clues.svelte';
  import { dutyOf, opponent, targetId } from './crashes';
  import Desk from './Desk.svelte';
  import Duel from './Duel.svelte';
  import { Marks } from './marks';
  import Rival from './Rival.svelte';
  import Salvos from './Salvos.svelte';
  import type { DoubleCrash } from './shapes';
  import type { text as catalogue } from './text/en';

  const {
    view,
    viewer,
    players,
    active,
    sent,
    notes,
    drafts,
    text,
    play,
  }: BoardProps<DoubleCrash, typeof catalogue> = $props();
  const replaying = isReplaying();
  const words = $derived(text.board);
  const duty = $derived(active && !sent ? dutyOf(view, viewer) : undefined);
  const shots = $derived(viewer === null ? [] : at(view.sides, viewer).salvos.flat());
  const marks = $derived(new Marks(drafts.get('grid'), shots));
  let incomingOpen = $state(false);

  const nameOf = (seat: Seat): string => players[seat]?.name ?? '';
  const targetOf = (seat: Seat): string | undefined => at(view.sides, seat).target ?? notes[targetId(seat)];
</script>

{#snippet rival(seat: Seat)}
  <Rival
    player={at(players, seat)}
    hasTarget={at(view.sides, seat).hasTarget}
    target={targetOf(seat)}
    {words}
  />
{/snippet}

<WordFrame watching={viewer === null} over={view.phase === 'over'}>
  {#if viewer === null || replaying || view.phase === 'over'}
    <Duel {view} {players} {targetOf} {nameOf} {words} />
  {:else}
    {const other = $derived(opponent(viewer))}
    <div class="table">
      <div class="top">
        {@render rival(viewer)}
        <CornerButton label={words.incoming} onclick={() => (incomingOpen = true)}>
          <Crosshair size="1.3em" />
        </CornerButton>
        {@render rival(other)}
      </div>
      <div class="clues">
        <Clues
          {shots}
          {marks}
          advice={duty === 'target' ? words.targetAdvice(nameOf(other)) : words.crashAdvice}
          {words}
        />
      </div>
      {#if (duty === 'reply' || duty === 'open') && targetOf(viewer) === undefined}
        <div class="lost">
          <p>{words.lostTarget}</p>
          <ConfirmBar label={words.confirm.resign} ready onconfirm={() => play({ type: 'resign' })} />
        </div>
      {:else}
        <Desk
          {drafts}
          {play}
          seat={viewer}
          round={view.round}
          wanted={duty === 'target' || duty === 'salvo' ? duty : undefined}
          {marks}
          {words}
          onmark={(place: number, letter: string) => drafts.set('grid', marks.tapped(place, letter))}
        />
      {/if}
    </div>
    {#if incomingOpen}
      <Sheet title={words.shotsBy(nameOf(other))} onclose={() => (incomingOpen = false)}>
        <Salvos salvos={at(view.sides, other).salvos} target={targetOf(viewer)} {words} />
      </Sheet>
    {/if}
  {/if}
</WordFrame>

<style>
  .table {
    display: grid;
    grid-template: 'top' auto 'clues' minmax(0, 1fr) 'work' auto 'letters' auto 'bar' auto / minmax(0, 1fr);
    gap: 0.35em 0.6em;
    max-width: 30em;

    --target-tile: min(1.35em, 5.4cqw);

    height: 100%;
    margin-inline: auto;
    padding: 0.3em 0.45em 0.45em;
  }

  .top {
    display: grid;
    grid-area: top;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.3em;
  }

  .top > :global(button) {
    padding-inline: 0.4em;
    font-size: min(0.95em, 5cqw);
  }

  .clues {
    grid-area: clues;
    min-height: 0;
  }

  .lost {
    display: grid;
    grid-area: letters;
    gap: 1em;
    place-items: center;
    padding-block: 1em;
    text-align: center;
  }

  /* On the smallest phones, the slots give up some height to the clues. */
  @container board (max-height: 500px) {
    .table {
      --slot-height: 2.5em;
    }
  }

  @container board (min-width: 560px) and (min-aspect-ratio: 4/3) {
    .table {
      grid-template:
        'top letters' auto
        'clues letters' minmax(0, 1fr)
        'work bar' auto
        / minmax(0, 1fr) minmax(312px, 1fr);
      max-width: 62em;

      --target-tile: min(1.3em, 2.8cqw);
    }
  }

  @container board (min-width: 560px) and (min-aspect-ratio: 4/3) and (min-height: 400px) {
    .table {
      grid-template:
        'top top' auto
        'clues work' minmax(0, 1fr)
        'clues letters' auto
        'clues bar' auto
        / minmax(0, 1fr) minmax(312px, 1fr);
      gap: 0.6em 1.2em;
      max-height: 32em;

      --target-tile: min(2em, 5cqw);
    }

    .clues {
      font-size: 1.2em;
    }

    .table :global(.work) {
      align-self: end;
    }
  }
</style>
