<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Crown from '@lucide/svelte/icons/crown';
  import { gameName } from '../text/chosen';
  import type { MatchSummary } from '../../session/records';
  import { links } from '../app/routes';
  import Seal from '../fairness/Seal.svelte';
  import { standingOf } from '../fairness/standing';
  import Emblem from '../parts/Emblem.svelte';
  import { isScored, rank } from '../parts/ranking';
  import { historyText as text, playText } from '../text';
  import DeleteButton from './DeleteButton.svelte';
  import { headlineOf } from './headline';

  const { match, resumable }: { match: MatchSummary; resumable: boolean } = $props();
  const MOST_NAMED = 7;
  const places = $derived(rank(match));
</script>

<article class="card-panel">
  <a class="row" href={links.match(match.id)}>
    <Emblem game={match.game} size={44} />
    <div class="grow">
      <h3 class="clip">{gameName(match.game)}</h3>
      <p class="hint">{text.date(match.startedAt)}</p>
    </div>
    <ChevronRight size={20} />
  </a>
  <div class="stack outcome">
    <ul class="hint">
      {#each places.slice(0, MOST_NAMED) as { seat, name, score, won } (seat)}
        <li class={{ won }}>
          {#if won}<Crown size="1em" role="img" aria-label={playText.result.winner} />{/if}
          <bdi>{name}</bdi>
          {#if isScored(match)}<strong>{score}</strong>{/if}
        </li>
      {/each}
      {#if places.length > MOST_NAMED}<li>{text.others(places.length - MOST_NAMED)}</li>{/if}
    </ul>
    {#if match.status === 'unfinished'}
      {#if match.verdict.problem}<p class="verdict"><Seal standing="broken" dealt={match.dealt} /></p>{/if}
      <div class="choices">
        {#if resumable}
          <a class="button primary grow" href={links.table(match.table)}>{text.resume}</a>
        {:else}
          <p class="hint grow">{text.noTable}</p>
        {/if}
        <DeleteButton {match} compact />
      </div>
    {:else}
      <p class="verdict">
        <strong>{headlineOf(match)}</strong>
        <Seal standing={standingOf(match.verdict, false)} dealt={match.dealt} />
      </p>
    {/if}
  </div>
</article>

<style>
  .row {
    padding-block: 12px 8px;
    border-radius: var(--radius);
    outline-offset: -3px;
  }

  .outcome {
    gap: 10px;
    padding: 0 14px 12px;
  }

  ul,
  .verdict {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .choices {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  li {
    display: flex;
    gap: 0.25em;
    align-items: center;
    padding: 2px 8px;
    border-radius: 12px;
    background: var(--paper);
    color: var(--ink);
  }

  .won {
    background: var(--brass);
    color: var(--on-brass);
  }

  .verdict {
    justify-content: space-between;
    font-size: 0.875rem;
  }
</style>
