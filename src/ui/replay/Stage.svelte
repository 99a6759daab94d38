<!-- @component The game's own board at one step of a replay, with the hidden cards beside it if they are up. -->
<script lang="ts">
  import type { Player } from '../../widgets/board';
  import BoardArea from '../../widgets/BoardArea.svelte';
  import { Drafts } from '../../widgets/drafts.svelte';
  import FaceUp from '../../widgets/FaceUp.svelte';
  import { setReplaying } from '../../widgets/replaying';
  import { isolate } from '../text/isolate';
  import { replayText } from '../text';
  import MoveList from './MoveList.svelte';
  import type { Projector } from './projector.svelte';

  const { projector }: { projector: Projector } = $props();
  const { reel, text, Board, Held } = $derived(projector.showing);
  const { step, still, viewer } = $derived(projector);
  const open = $derived(projector.viewpoint === 'open');
  const sight = $derived(reel.sight(step, viewer));
  const notes = $derived(viewer === null ? {} : reel.notesOf(step, viewer));
  const players = $derived(
    still.sitters.map(({ name, role, bot }, seat): Player => ({
      seat,
      name: isolate(name),
      role,
      bot,
      presence: 'here',
      toMove: still.toMove.includes(seat),
      sealed: false,
    })),
  );
  // With no author, nothing that a board puts in it is stored.
  const drafts = $derived(new Drafts(reel.match, undefined));
  const refuse = (): void => projector.noteAttempt();

  setReplaying();
</script>

<main>
  <svelte:boundary onerror={() => projector.noteFailure()}>
    <div class="place">
      <BoardArea>
        <div class="board" data-testid="board">
          <Board
            view={sight.view}
            events={sight.events}
            {viewer}
            {players}
            active={false}
            sent={undefined}
            deadline={undefined}
            {notes}
            {drafts}
            tempo={1 / projector.speed}
            {text}
            play={refuse}
            tip={() => undefined}
            explain={refuse}
          />
        </div>
      </BoardArea>
    </div>
    {#if open}
      <div class="face-up">
        <FaceUp
          label={replayText.viewpoint.open}
          blank={replayText.nothingHidden}
          holdings={reel.holdings(step)}
          view={still.public.view}
          words={text.holdings}
          {players}
          {Held}
        />
      </div>
    {/if}
    {#snippet failed()}
      <div class="failed">
        <p role="alert">{replayText.boardFailed}</p>
        <MoveList {projector} />
      </div>
    {/snippet}
  </svelte:boundary>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .place {
    flex: 1 1 0;
    min-width: 0;
    min-height: 0;
    margin-bottom: 4px;
  }

  .board {
    --overhang: 0;

    position: relative;
    isolation: isolate;
  }

  /* Of a fixed size, so that the board never moves as the hands change. */
  .face-up {
    flex: none;
    width: min(100%, 640px);
    height: max(138px, 24%);
    margin-inline: auto;
    padding: 0 6px 4px;
  }

  .failed {
    display: grid;
    flex: 1;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 8px;
    padding: 4px 10px 10px;
    text-align: center;
  }

  @media (min-aspect-ratio: 4/3) {
    main {
      flex-direction: row;
    }

    .face-up {
      width: clamp(200px, 30%, 380px);
      height: auto;
    }
  }
</style>
