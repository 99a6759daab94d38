<script lang="ts">
  import type { MatchState } from '../../session/state';
  import Sheet from '../../widgets/Sheet.svelte';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import Winnings from '../club/Winnings.svelte';
  import ChangeGame from '../evening/ChangeGame.svelte';
  import EveningTally from '../evening/EveningTally.svelte';
  import Findings from '../fairness/Findings.svelte';
  import Seal from '../fairness/Seal.svelte';
  import { standingOf } from '../fairness/standing';
  import { resultOf } from '../history/headline';
  import { isScored, wonOnScore } from '../parts/ranking';
  import Standings from '../parts/Standings.svelte';
  import ReplayButton from '../replay/ReplayButton.svelte';
  import { getRoom } from '../table/room.svelte';
  import { playText, stakesText, tableRulesText } from '../text';
  import SharePicture from '../transfer/SharePicture.svelte';
  import { tallyOf } from './tally';

  const { match, onclose }: { match: MatchState; onclose: () => void } = $props();
  const text = playText.result;
  /** In a longer list, players would have to scroll to find themselves. */
  const SEATS_IN_VIEW = 6;
  const room = getRoom();
  const { hosting, kit } = $derived(room.state);
  const stakes = $derived(stakesText.gist(match.stakes));
  const tally = $derived(tallyOf(kit.about.id, match));
</script>

<Sheet title={resultOf(tally)} {onclose}>
  <div class="stack" data-testid="result">
    <div class="small-print hint">
      <Seal standing={standingOf(match.verdict, false)} dealt={match.dealt} />
      {#if wonOnScore(tally)}<p>{text.order[kit.about.winner]}</p>{/if}
      {#if stakes}<p>{tableRulesText.stakesAre(stakes)}</p>{/if}
    </div>
    {#if match.seats.length > SEATS_IN_VIEW && isScored(tally)}
      {#each match.seats as { name, mine, role }, seat (seat)}
        {#if mine && role === 'player'}<p class="label">{text.own(name, match.scores[seat] ?? 0)}</p>{/if}
      {/each}
    {/if}
    <Standings {tally} titles={room.titles} />
    <Winnings id={match.id} revision="{match.head} {match.verdict.status}" />
    <Findings verdict={match.verdict} names={tally.players.map(({ name }) => name)} />
    <EveningTally />
    <div class="actions"><ReplayButton id={match.id} /><SharePicture id={match.id} /></div>
  </div>
  {#snippet footer()}
    <div class="actions next">
      {#if hosting}
        <button class="button primary" onclick={() => room.attempt(room.session.start())}>
          {text.rematch}
        </button>
        <ChangeGame />
        <button class="button" onclick={() => room.attempt(room.session.toLobby())}>
          {playText.toLobby}
        </button>
      {:else}
        <p class="hint wide">{text.hostDecides}</p>
        <button class="button" onclick={() => router.leave(links.home)}>{playText.home}</button>
      {/if}
      <button class="button" onclick={onclose}>{text.board}</button>
    </div>
  {/snippet}
</Sheet>

<style>
  .small-print {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    justify-content: space-between;
  }

  .next > :global(.button) {
    padding-inline: 8px;
    font-size: 0.9375rem;
  }

  .next > :global(.button:nth-last-child(n + 3)) {
    flex-basis: 40%;
    min-width: min-content;
  }

  /* A phone held sideways can spare only one row. */
  @media (min-width: 600px) and (max-height: 480px) {
    .next > :global(.button:nth-child(n)) {
      flex-basis: auto;
      font-size: 0.875rem;
    }
  }

  p.wide {
    flex-basis: 100%;
    text-align: center;
  }
</style>
