<script lang="ts">
  import { listMatches } from '../../session/history';
  import type { MatchSummary } from '../../session/records';
  import { links } from '../app/routes';
  import { storage } from '../app/storage.svelte';
  import CardFan from '../parts/CardFan.svelte';
  import Page from '../parts/Page.svelte';
  import { historyText as text } from '../text/history.en';
  import MatchCard from './MatchCard.svelte';
  import { loadResumable } from './resumable';

  const loading = Promise.all([listMatches(storage.store), loadResumable()]);

  function grouped(matches: MatchSummary[]): { title: string; members: MatchSummary[] }[] {
    return [
      { title: text.unfinished, members: matches.filter(({ status }) => status === 'unfinished') },
      { title: text.finished, members: matches.filter(({ status }) => status !== 'unfinished') },
    ].filter(({ members }) => members.length > 0);
  }
</script>

<Page title={text.title}>
  {#await loading then [{ matches, damaged }, isResumable]}
    {#each grouped(matches) as { title, members } (title)}
      <section class="stack" aria-label={title}>
        <h2 class="section-title">{title}</h2>
        {#each members as match (match.id)}<MatchCard {match} resumable={isResumable(match)} />{/each}
      </section>
    {:else}
      <div class="empty stack">
        <div class="fan"><CardFan /></div>
        <h2>{text.empty.title}</h2>
        <p class="hint">{text.empty.advice}</p>
        <a class="button primary" href={links.home}>{text.chooseGame}</a>
      </div>
    {/each}
    {#if damaged > 0}<p class="hint">{text.damaged(damaged)}</p>{/if}
  {/await}
</Page>

<style>
  .empty {
    justify-items: center;
    padding-top: 12dvh;
    text-align: center;
  }

  .fan {
    width: 120px;
  }
</style>
