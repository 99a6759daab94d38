<!-- @component The game's board, and whatever has to lie over it. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { BoardProps } from '../../widgets/board';
  import BoardArea from '../../widgets/BoardArea.svelte';
  import { keepFocus } from '../../widgets/keep-focus';
  import { provideSetting } from '../../widgets/setting';
  import { preferences } from '../app/preferences.svelte';
  import CardFan from '../parts/CardFan.svelte';
  import TableNotices from '../seats/TableNotices.svelte';
  import { getRoom } from '../table/room.svelte';
  import { playText } from '../text';
  import type { Curtain } from './curtain.svelte';
  import CurtainPanel from './CurtainPanel.svelte';
  import type { Hint } from './hint.svelte';
  import Interruption from './Interruption.svelte';
  import type { MatchView } from './match-view.svelte';

  interface Props {
    shown: MatchView;
    curtain: Curtain;
    hint: Hint;
    Board: Component<BoardProps>;
    /** A button to float at the foot of the board. */
    children: Snippet;
  }

  const { shown, curtain, hint, Board, children }: Props = $props();
  const room = getRoom();
  const match = $derived(shown.match);
  const setting = $derived(room.setting);
  provideSetting(() => setting);
  const next = $derived(curtain.viewer === null ? (curtain.borrower ?? curtain.next) : undefined);
</script>

<main {@attach keepFocus}>
  {#if shown.sight}
    <!-- Mounted afresh for each viewer, so that nothing of the last one's can linger in the board. -->
    <BoardArea>
      {#key shown.viewer}
        <div class="board" data-testid="board" onclickcapture={() => shown.linger.skip()}>
          <!-- The match is safe in the log, so a board that fails need not take the table with it. -->
          <svelte:boundary>
            <Board
              view={shown.view}
              events={shown.events}
              viewer={shown.viewer}
              players={shown.players}
              active={shown.active}
              sent={shown.sent}
              deadline={shown.seat?.deadline}
              notes={shown.notes}
              drafts={shown.drafts}
              tip={() => hint.move}
              tempo={preferences.tempo}
              text={room.text}
              play={(move, onsent) => void shown.play(move, onsent)}
              explain={(refusal) => room.explain(refusal)}
            />
            {#snippet failed(_, reset)}
              <div class="failed" role="alert">
                <p>{playText.boardFailed.advice}</p>
                <button class="button" onclick={reset}>{playText.boardFailed.retry}</button>
              </div>
            {/snippet}
          </svelte:boundary>
        </div>
      {/key}
    </BoardArea>
  {:else if match.phase === 'shuffling' || match.phase === 'playing'}
    <div class="shuffling"><CardFan restless /></div>
  {/if}

  {#if match.phase === 'playing' || match.phase === 'shuffling'}
    {#if next !== undefined}
      {#key next}
        <CurtainPanel name={match.seats[next]?.name ?? ''} onlift={() => curtain.lift(next)} />
      {/key}
    {:else if curtain.borrower !== undefined && match.queue.length > 0}
      <button class="button pass-back" onclick={() => curtain.passTo()}>{playText.curtain.passBack}</button>
    {/if}
  {:else if match.phase === 'over'}
    <div class="foot">{@render children()}</div>
  {:else}
    <Interruption {match} phase={match.phase} />
  {/if}
  <TableNotices {match} />
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .board {
    position: relative;
    isolation: isolate;
  }

  .failed {
    display: grid;
    gap: 12px;
    place-content: center;
    height: 100%;
    padding: 20px;
    text-align: center;
  }

  .shuffling {
    place-self: center;
    width: 140px;
  }

  /* Over the status line, which has nothing to say to a borrower, so that it hides none of the board. */
  .pass-back {
    position: absolute;
    inset: -42px 0 auto;
    width: max-content;
    margin-inline: auto;
  }

  .foot {
    position: absolute;
    inset: auto 0 10px;
    width: max-content;
    margin-inline: auto;
  }
</style>
