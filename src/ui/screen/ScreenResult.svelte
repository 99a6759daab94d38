<!-- @component The result, over a table screen's board. It is no modal, so the code beside it can still be scanned. -->
<script lang="ts">
  import type { MatchState } from '../../session/state';
  import ChangeGame from '../evening/ChangeGame.svelte';
  import EveningTally from '../evening/EveningTally.svelte';
  import Seal from '../fairness/Seal.svelte';
  import { standingOf } from '../fairness/standing';
  import { resultOf } from '../history/headline';
  import { arrive } from '../parts/arrive';
  import Standings from '../parts/Standings.svelte';
  import { tallyOf } from '../play/tally';
  import { getRoom } from '../table/room.svelte';
  import { playText } from '../text';

  const { match, onclose }: { match: MatchState; onclose: () => void } = $props();
  const room = getRoom();
  const tally = $derived(tallyOf(room.state.lobby.game, match));
  const titleId = $props.id();
</script>

<section class="card-panel" aria-labelledby={titleId} data-testid="result">
  <header>
    <h2 id={titleId} {@attach arrive}>{resultOf(tally)}</h2>
    <div class="hint"><Seal standing={standingOf(match.verdict, false)} dealt={match.dealt} /></div>
  </header>
  <!-- A crowd scrolls, which a keyboard can do only with the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="lists" role="group" aria-label={playText.result.scores} tabindex="0">
    <Standings {tally} titles={room.titles} />
    <EveningTally most={6} />
  </div>
  <div class="actions">
    {#if room.state.hosting}
      <button class="button primary" onclick={() => room.attempt(room.session.start())}>
        {playText.result.rematch}
      </button>
      <ChangeGame />
      <button class="button" onclick={() => room.attempt(room.session.toLobby())}>{playText.toLobby}</button>
    {/if}
    <button class="button" onclick={onclose}>{playText.result.board}</button>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(96px, 1fr) auto / minmax(0, 1fr);
    gap: 14px;
    max-height: 100%;
    padding: 18px;
    overflow-y: auto;
    background: var(--paper);
    box-shadow: var(--shadow);
  }

  header {
    display: grid;
    justify-items: center;
    text-align: center;
  }

  h2 {
    font-size: clamp(1.35rem, 4cqi, 2.4rem);
    overflow-wrap: anywhere;
  }

  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
    grid-auto-rows: max-content;
    gap: 14px;
    align-items: start;
    overflow-y: auto;
    font-size: 1.2rem;
  }
</style>
