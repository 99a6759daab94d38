<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import { untrack, type Component } from 'svelte';
  import type { MatchState } from '../../session/state';
  import type { BoardProps } from '../../widgets/board';
  import { avoidKeyboard } from '../../widgets/keyboard';
  import Sheet from '../../widgets/Sheet.svelte';
  import { preferences } from '../app/preferences.svelte';
  import Badge from '../fairness/Badge.svelte';
  import Report from '../fairness/Report.svelte';
  import { isLive } from '../fairness/standing';
  import PracticeSheet from '../learning/PracticeSheet.svelte';
  import { isPractice } from '../learning/request';
  import Tutor from '../learning/Tutor.svelte';
  import { arrive } from '../parts/arrive';
  import { tidingsOf } from '../seats/changes';
  import QuickAction from '../seats/QuickAction.svelte';
  import { getRoom } from '../table/room.svelte';
  import RoomTools from '../table/RoomTools.svelte';
  import StakesButton from '../table-rules/StakesButton.svelte';
  import TableRulesSheet from '../table-rules/TableRulesSheet.svelte';
  import { homeText } from '../text/chosen';
  import { fairnessText, playText } from '../text';
  import Announcement from './Announcement.svelte';
  import type { Curtain } from './curtain.svelte';
  import Felt from './Felt.svelte';
  import { Finale } from './finale.svelte';
  import { Hint } from './hint.svelte';
  import HintButton from './HintButton.svelte';
  import { MatchView } from './match-view.svelte';
  import MenuSheet from './MenuSheet.svelte';
  import ResultSheet from './ResultSheet.svelte';
  import StatusLine from './StatusLine.svelte';
  import { signalTurn } from './turn-signal';

  const { match, curtain, Board }: { match: MatchState; curtain: Curtain; Board: Component<BoardProps> } =
    $props();
  const room = getRoom();
  const shown = untrack(() => new MatchView(room, curtain, () => match));
  const finale = new Finale(room, shown);
  const hint = new Hint(room, shown);
  let sheet: 'menu' | 'fairness' | 'tableRules' | undefined = $state();

  /** The question that this device should answer next, if there is one. */
  const prompt = $derived(match.seats[match.queue[0] ?? -1]?.prompt);
  // A race is one long turn.
  const question = $derived(prompt?.race ? 'race' : prompt?.id);

  $effect(() => {
    if (question !== undefined && untrack(() => preferences.values.sound)) signalTurn();
  });
</script>

<svelte:head><title>{question ? playText.yourTurn : room.gameName} · {homeText.appName}</title></svelte:head>

<div
  class="play felt"
  data-testid="match"
  data-step={match.step}
  data-question={shown.question}
  data-setting={room.setting}
  {@attach avoidKeyboard}
>
  <header>
    <button class="button icon" aria-label={playText.menu} onclick={() => (sheet = 'menu')}>
      <Menu size={22} />
    </button>
    <h1 class="visually-hidden" {@attach arrive}>{room.gameName}</h1>
    <Badge {match} onclick={() => (sheet = 'fairness')} />
    <div class="status">
      <StatusLine status={shown.status}>
        {#if isLive(match)}<QuickAction automatic={shown.automatic} />{/if}
      </StatusLine>
    </div>
    <div class="tools">
      {#if hint.allowed && isLive(match) && curtain.players.length > 0}<HintButton {hint} />{/if}
      <StakesButton stakes={match.stakes} onclick={() => (sheet = 'tableRules')} /><RoomTools />
    </div>
  </header>
  <Tutor {shown}>
    <Felt {shown} {curtain} {hint} {Board}>
      {#if finale.stage === 'dismissed'}
        <button class="button primary" onclick={() => (finale.stage = 'shown')}>
          {playText.result.show}
        </button>
      {/if}
    </Felt>
  </Tutor>
  <Announcement {shown} />
</div>

{#if isPractice(room.state) && (sheet === 'menu' || (finale.stage === 'shown' && !sheet && !room.sheet))}
  <PracticeSheet {match} onclose={() => (sheet ? (sheet = undefined) : (finale.stage = 'dismissed'))} />
{:else if sheet === 'menu'}
  <MenuSheet {match} {curtain} onclose={() => (sheet = undefined)} />
{:else if sheet === 'tableRules'}
  <TableRulesSheet {match} viewer={curtain.viewer} onclose={() => (sheet = undefined)} />
{:else if sheet === 'fairness'}
  <Sheet title={fairnessText.title} onclose={() => (sheet = undefined)}>
    <Report
      {match}
      names={match.seats.map(({ name }) => name)}
      dealt={match.dealt}
      live={isLive(match)}
      changes={tidingsOf(match).map(({ line }) => line)}
    />
  </Sheet>
{:else if finale.stage === 'shown' && match.phase === 'over' && !room.sheet}
  <ResultSheet {match} onclose={() => (finale.stage = 'dismissed')} />
{/if}

<style>
  .play {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: clip;
  }

  :global(html:has(.play)) {
    overflow: hidden;
    overscroll-behavior: none;
  }

  header {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, max-content) 1fr;
    align-items: center;
    padding-inline: 4px;
  }

  .status {
    grid-area: 2 / 1 / 3 / -1;
  }

  .tools {
    display: flex;
    justify-self: end;
  }

  @media (min-width: 600px) {
    header {
      grid-template-columns: auto 170px minmax(0, 1fr) auto;
      justify-items: start;
    }

    .status {
      grid-area: auto;
      width: 100%;
    }
  }

  /* With room to spare, the status line is centred on the table. */
  @media (min-width: 900px) {
    header {
      grid-template-columns: 44px 170px minmax(0, 1fr) 214px;
      padding: 8px 12px;
    }
  }
</style>
