<!-- @component One section of the history list. -->
<script lang="ts">
  import type { Run } from '../../session/keeping/pages';
  import { historyText as text } from '../text';
  import MatchCard from './MatchCard.svelte';

  interface Props {
    title: string;
    run: Run;
    resumable: string[];
    /** Asks for more as its end comes near, without a tap. */
    endless?: boolean;
    onmore: () => void;
  }

  const { title, run, resumable, endless = false, onmore }: Props = $props();

  function watchApproach(end: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && onmore(),
      { rootMargin: '600px' },
    );
    observer.observe(end);
    return () => observer.disconnect();
  }
</script>

{#if run.matches.length > 0 || run.more}
  <section class="stack" aria-label={title}>
    <h2 class="section-title">{title}</h2>
    {#each run.matches as match (match.id)}<MatchCard
        {match}
        resumable={resumable.includes(match.id)}
      />{/each}
    {#if run.more}
      <!-- Each page is watched afresh, since on a tall screen the end may never leave the view. -->
      {#key run}{#if endless}<div class="end" {@attach watchApproach}></div>{/if}{/key}
      <button class="button quiet" onclick={onmore}>{text.more}</button>
    {/if}
  </section>
{/if}

<style>
  .end {
    margin-top: -12px;
  }
</style>
