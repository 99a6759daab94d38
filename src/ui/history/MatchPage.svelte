<script lang="ts">
  import { findGame } from '../../games/shelf';
  import type { Account, MatchSummary } from '../../session/records';
  import { links } from '../app/routes';
  import Winnings from '../club/Winnings.svelte';
  import Report from '../fairness/Report.svelte';
  import Page from '../parts/Page.svelte';
  import { isScored, rank } from '../parts/ranking';
  import Standings from '../parts/Standings.svelte';
  import { tidingsOf } from '../seats/changes';
  import { historyText as text } from '../text/history.en';
  import ShareMatch from '../transfer/ShareMatch.svelte';
  import AccountPanels from './AccountPanels.svelte';
  import { headlineOf } from './headline';

  const {
    match,
    account,
    resumable,
  }: { match: MatchSummary; account: Account | undefined; resumable: boolean } = $props();
  const names = $derived(match.players.map(({ name }) => name));
  const scoring = $derived(
    isScored(match)
      ? rank(match)
          .map(({ seat }) => seat)
          .sort((a, b) => a - b)
      : [],
  );
  const changes = $derived(tidingsOf({ ...match, seats: match.players }).map(({ line }) => line));
</script>

<Page title={findGame(match.game)?.name ?? match.game} parent={links.history}>
  <section class="stack">
    <div>
      <h2>{headlineOf(match)}</h2>
      <p class="hint">{text.date(match.startedAt)}</p>
    </div>
    <Standings tally={match} />
    <Winnings id={match.id} />
    {#if resumable}<a class="button primary" href={links.table(match.table)}>{text.resume}</a>{/if}
    <Report {match} {names} dealt={match.dealt} live={false} {changes} />
  </section>
  <ShareMatch id={match.id} />
  {#if account}<AccountPanels {account} {names} {scoring} />{/if}
</Page>
