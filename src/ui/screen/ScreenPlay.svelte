<!-- @component A match as a table screen shows it: the public board, whose turn it is, the code and the tally. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import { untrack, type Component } from 'svelte';
  import type { MatchState } from '../../session/state';
  import type { BoardProps } from '../../widgets/board';
  import EveningTally from '../evening/EveningTally.svelte';
  import { arrive } from '../parts/arrive';
  import Announcement from '../play/Announcement.svelte';
  import type { Curtain } from '../play/curtain.svelte';
  import Felt from '../play/Felt.svelte';
  import { Finale } from '../play/finale.svelte';
  import { Hint } from '../play/hint.svelte';
  import { MatchView } from '../play/match-view.svelte';
  import MenuSheet from '../play/MenuSheet.svelte';
  import StatusLine from '../play/StatusLine.svelte';
  import { getRoom } from '../table/room.svelte';
  import RoomTools from '../table/RoomTools.svelte';
  import { playText, screenText } from '../text';
  import ScreenFrame from './ScreenFrame.svelte';
  import ScreenInvite from './ScreenInvite.svelte';
  import ScreenResult from './ScreenResult.svelte';

  const { match, curtain, Board }: { match: MatchState; curtain: Curtain; Board: Component<BoardProps> } =
    $props();
  const room = getRoom();
  const shown = untrack(() => new MatchView(room, curtain, () => match));
  const finale = new Finale(room, shown);
  const hint = new Hint(room, shown);
  const showsResult = $derived(finale.stage === 'shown' && match.phase === 'over');
  let menu = $state(false);
</script>

<ScreenFrame>
  <div class="layout" data-testid="match" data-step={match.step}>
    <header>
      <button class="button icon" aria-label={playText.menu} onclick={() => (menu = true)}>
        <Menu size={22} />
      </button>
      <div class="grow"><StatusLine status={shown.status} large /></div>
      <RoomTools />
    </header>
    <div class="stage" inert={showsResult}>
      <Felt {shown} {curtain} {hint} {Board}>
        {#if finale.stage === 'dismissed'}
          <button class="button primary" onclick={() => (finale.stage = 'shown')}>
            {playText.result.show}
          </button>
        {/if}
      </Felt>
    </div>
    {#if showsResult}
      <main class="result"><ScreenResult {match} onclose={() => (finale.stage = 'dismissed')} /></main>
    {/if}
    <aside aria-label={screenText.name}>
      <h1 {@attach arrive}>{room.gameName}</h1>
      {#if !showsResult}<div class="tally"><EveningTally brief most={6} /></div>{/if}
      <div class="invite"><ScreenInvite /></div>
      <Announcement {shown} />
    </aside>
  </div>
</ScreenFrame>

{#if menu}<MenuSheet {match} {curtain} onclose={() => (menu = false)} />{/if}

<style>
  .layout {
    display: grid;
    grid-template: 'header aside' auto 'stage aside' minmax(0, 1fr) / minmax(0, 1fr) 190px;
    height: 100%;
    overflow: clip;
  }

  header {
    display: flex;
    grid-area: header;
    align-items: center;
    padding: 4px 8px;
  }

  .stage,
  .result {
    display: grid;
    grid-area: stage;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .result {
    z-index: 3;
    align-items: center;
    padding: 8px 20px 20px;
  }

  .stage[inert] {
    opacity: 0.25;
  }

  aside {
    display: flex;
    flex-direction: column;
    grid-area: aside;
    gap: 12px;
    padding: 14px;
    border-inline-start: 2px solid var(--brass);
    background: var(--felt-well);
  }

  h1 {
    font-size: 1.35rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .tally {
    min-height: 0;
    overflow: clip;
  }

  .invite {
    width: min(100%, 40cqh);
    margin: auto auto 0;
  }

  @container screen (orientation: portrait) {
    .layout {
      grid-template: 'header' auto 'stage' minmax(0, 1fr) 'aside' auto / minmax(0, 1fr);
    }

    aside {
      flex-direction: row;
      align-items: center;
      border-block-start: 2px solid var(--brass);
      border-inline-start: 0;
    }

    h1,
    .tally {
      flex: 1;
    }

    .invite {
      width: clamp(96px, 20cqw, 170px);
      margin: 0;
    }
  }

  /* A phone has no room for more than the board and the code. */
  @container screen (max-width: 599px) or (max-height: 479px) {
    .tally {
      display: none;
    }

    aside {
      gap: 6px;
      padding-block: 6px;
    }
  }
</style>
