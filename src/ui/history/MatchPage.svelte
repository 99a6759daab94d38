<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Play from '@lucide/svelte/icons/play';
  import { findGame } from '../../games/shelf';
  import { gameName } from '../text/chosen';
  import type { Account, MatchSummary } from '../../session/records';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import Winnings from '../club/Winnings.svelte';
  import Seal from '../fairness/Seal.svelte';
  import { standingOf } from '../fairness/standing';
  import Page from '../parts/Page.svelte';
  import { isScored } from '../parts/ranking';
  import Standings from '../parts/Standings.svelte';
  import { historyText as text } from '../text';
  import ShareMatch from '../transfer/ShareMatch.svelte';
  import DeleteButton from './DeleteButton.svelte';
  import { headlineOf } from './headline';
  import MoveList from './MoveList.svelte';
  import RematchButton from './RematchButton.svelte';
  import { endingAt } from './score-lines';
  import ScoreChart from './ScoreChart.svelte';
  import Terms from './Terms.svelte';

  interface Props {
    match: MatchSummary;
    account: Account | undefined;
    resumable: boolean;
  }

  const { match, account, resumable }: Props = $props();
  const ended = $derived(match.status !== 'unfinished');
  const changes = $derived(
    account?.scores ??
      import('./running-scores').then(({ replayScores }) => replayScores(match.id)).catch(() => undefined),
  );
</script>

<Page title={gameName(match.game)} parent={links.history}>
  <section class="stack">
    <div>
      <h2 class="headline">{headlineOf(match)}</h2>
      <p class="hint">{text.date(match.startedAt)}</p>
    </div>
    <div class="actions">
      {#if resumable}<a class="button primary" href={links.table(match.table)}>{text.resume}</a>{/if}
      {#if ended}
        <a class="button primary" href={links.replay(match.id)}>
          <Play size={20} />{text.replay}
        </a>
      {/if}
      {#if findGame(match.game)}<RematchButton {match} />{/if}
    </div>
    {#if !ended && !resumable}<p class="hint">{text.noTable}</p>{/if}
    <Standings tally={match} />
    <Winnings id={match.id} />
    <a class="card-panel row" href={links.fairness(match.id)}>
      <span class="grow">
        <Seal standing={standingOf(match.verdict, false)} dealt={match.dealt} />
        <span class="hint">{text.fairness(match.verdict.remarks.length)}</span>
      </span>
      <ChevronRight size={20} />
    </a>
  </section>

  {#await changes then scores}
    {#if scores && (scores.length > 0 || isScored(match))}
      <ScoreChart {match} changes={endingAt(scores, match.scores)} />
    {/if}
  {/await}

  <ShareMatch id={match.id} />
  <Terms {match} />
  {#if account?.moves.length}
    <MoveList moves={account.moves} names={match.players.map(({ name }) => name)} />
  {/if}
  <section class="stack">
    <DeleteButton {match} ondeleted={() => router.leave(links.history)} />
    <p class="hint">{text.delete.hint}</p>
  </section>
</Page>

<style>
  .headline {
    overflow-wrap: anywhere;
  }
</style>
