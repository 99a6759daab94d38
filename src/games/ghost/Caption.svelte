<!-- @component One or two sentences on what has just happened. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import Hindsight from './Hindsight.svelte';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';
  import Verdict from './Verdict.svelte';

  const { view, nameOf, words }: { view: View; nameOf: (seat: Seat) => string; words: BoardText } = $props();
  const { last, letters, removals } = $derived(view);
  const removal = $derived(last?.removals === removals.length ? undefined : removals.at(-1));
</script>

<p class={{ verdict: removal !== undefined || view.defending }} data-testid="caption">
  {#if last && view.defending}
    {words.challenged(nameOf(view.turn), nameOf(last.seat))}
  {:else if removal}
    <Verdict {removal} {nameOf} {words} />
    {#if removal.reason === 'noDefence' || removal.reason === 'badDefence'}
      <Hindsight letters={removal.letters} words={words.possible} />
    {/if}
  {:else if !last}
    {words.opening}
  {:else if letters.length === 1}
    {words.started(nameOf(last.seat))}
  {:else}
    {words.added(nameOf(last.seat), letters.at(last.end === 'before' ? 0 : -1) ?? '', last.end)}
  {/if}
</p>

<style>
  p {
    min-height: 2.5em;
    color: var(--on-felt-soft);
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .verdict {
    color: var(--brass-light);
    font-weight: 600;
  }
</style>
