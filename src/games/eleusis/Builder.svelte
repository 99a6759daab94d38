<!-- @component Puts a law together from a condition and one or two demands on either side of it. -->
<script lang="ts">
  import type { Draft } from './draft.svelte';
  import type { BoardText } from './text/en/board';
  import { CONDITIONS, DEMANDS, suitsDeck } from './vocabulary';

  let { draft = $bindable(), words }: { draft: Draft; words: BoardText } = $props();
  const text = $derived(words.workshop);
</script>

{#snippet demands()}
  {#each DEMANDS.filter((word) => suitsDeck(word, draft.deck)) as demand (demand)}
    <option value={demand}>{words.describeDemand(demand, draft.deck)}</option>
  {/each}
{/snippet}

{#snippet clause(side: 'main' | 'otherwise', label: string)}
  <div role="group" aria-label={label}>
    <span>{label}</span>
    <select aria-label={label} bind:value={draft[side].first}>{@render demands()}</select>
    <select aria-label={text.join} bind:value={draft[side].join}>
      {#each Object.entries(text.joins) as [join, name] (join)}<option value={join}>{name}</option>{/each}
    </select>
    {#if draft[side].join !== 'none'}
      <select aria-label={text.second} bind:value={draft[side].second}>
        {@render demands()}
      </select>
    {/if}
  </div>
{/snippet}

<select aria-label={text.when} bind:value={draft.when}>
  <option value="always">{text.always}</option>
  {#each CONDITIONS.filter((word) => suitsDeck(word, draft.deck)) as condition (condition)}
    <option value={condition}>{text.condition(words.describeCondition(condition, draft.deck))}</option>
  {/each}
</select>
{@render clause('main', text.demand)}
{#if draft.when !== 'always'}{@render clause('otherwise', text.otherwise)}{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  span {
    font-size: 0.9rem;
    font-weight: 600;
  }

  select {
    width: 100%;
    min-height: var(--target);
    padding: 8px 10px;
    border: 1px solid var(--ink-soft);
    border-radius: 12px;
    background: var(--panel);
    font-size: 1rem;
    text-overflow: ellipsis;
  }
</style>
