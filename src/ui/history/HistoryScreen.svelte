<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onDestroy, tick } from 'svelte';
  import { links } from '../app/routes';
  import CardFan from '../parts/CardFan.svelte';
  import Page from '../parts/Page.svelte';
  import { historyText as text } from '../text';
  import { deletions } from './deletions.svelte';
  import { MatchList } from './list.svelte';
  import MatchRun from './MatchRun.svelte';
  import { keepPlace, keptPlace } from './place.svelte';
  import { EVERYTHING, narrows } from './search';
  import SearchBar from './SearchBar.svelte';
  import UndoBar from './UndoBar.svelte';

  const list = new MatchList(keptPlace());
  const { shown } = $derived(list);
  const bare = $derived(
    shown !== undefined &&
      [shown.unfinished, shown.ended].every(({ matches, more }) => !more && !matches.length),
  );
  const status = $derived.by(() => {
    if (shown?.found !== undefined) return text.search.found(shown.found);
    return narrows(list.query) ? text.search.busy : '';
  });
  let scrolled = keptPlace()?.scrolled ?? 0;

  async function open(scrollBackTo: number): Promise<void> {
    await list.reload();
    await tick();
    if (scrollBackTo > 0) scrollTo(0, scrollBackTo);
  }

  void open(scrolled);
  void deletions.review();
  deletions.onChange = () => list.reload();
  onDestroy(() => {
    deletions.onChange = undefined;
    keepPlace({ query: list.query, counts: list.counts, scrolled });
  });
</script>

<svelte:window onscroll={() => (scrolled = scrollY)} />

{#snippet undo()}
  {#key deletions.latest?.summary.id}
    {#if deletions.latest}<UndoBar deletion={deletions.latest} />{/if}
  {/key}
{/snippet}

<Page title={text.title} footer={deletions.latest && undo}>
  {#snippet tools()}
    <nav>
      <a class="button quiet" href={links.club()}><Trophy size={18} />{text.club}</a>
      <a class="button icon" href={links.backup} aria-label={text.backup} title={text.backup}>
        <ArchiveRestore size={22} />
      </a>
    </nav>
  {/snippet}
  {#if shown && bare && shown.found === undefined}
    <div class="empty stack">
      <div class="fan"><CardFan /></div>
      <h2>{text.empty.title}</h2>
      <p class="hint">{text.empty.advice}</p>
      <a class="button primary" href={links.home}>{text.chooseGame}</a>
      <a class="button" href={links.backup}>{text.empty.restore}</a>
    </div>
  {:else if shown}
    <div class="search">
      <SearchBar {list} />
      <div class={{ found: status }}>
        <p role="status" aria-busy={status === text.search.busy}>{status}</p>
        {#if status}
          <button class="button quiet" onclick={() => list.ask(EVERYTHING)}>{text.search.clear}</button>
        {/if}
      </div>
    </div>
    {const { unfinished, ended, resumable } = $derived(shown)}
    <MatchRun title={text.unfinished} run={unfinished} {resumable} onmore={() => list.extend('unfinished')} />
    <MatchRun title={text.finished} run={ended} {resumable} onmore={() => list.extend('ended')} endless />
  {/if}
  {#if shown?.damaged}<p class="hint">{text.damaged(shown.damaged)}</p>{/if}
</Page>

<style>
  nav {
    display: flex;
    gap: 4px;
  }

  .empty {
    justify-items: center;
    padding-top: 10dvh;
    text-align: center;
  }

  .fan {
    width: 120px;
  }

  .search {
    margin-bottom: -6px;
  }

  .found {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin-top: 12px;
  }
</style>
