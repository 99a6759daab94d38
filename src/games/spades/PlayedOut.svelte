<!-- @component The tricks of a hand that was finished early, as they were played for everyone. -->
<script lang="ts">
  import { tricksOf } from '../../equipment/trick-history';
  import CardStrip from '../../widgets/CardStrip.svelte';
  import { SEATS, type View } from './shapes';
  import type { BoardText } from './text/en';

  const { view, words }: { view: View; words: BoardText } = $props();
</script>

{#if view.finishedAt !== null}
  {const first = $derived(Math.floor(view.finishedAt / SEATS))}
  <p>{words.sheet.finished}</p>
  <div>
    {#each tricksOf(view).slice(first) as { cards }, index (index)}
      <CardStrip {cards} label={words.trickNumber(first + index + 1)} />
    {/each}
  </div>
{/if}

<style>
  p {
    margin-block: 0.6em 0.2em;
    color: var(--ink-soft);
    font-size: 0.8em;
    text-align: center;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.7em;
    justify-content: center;
  }
</style>
