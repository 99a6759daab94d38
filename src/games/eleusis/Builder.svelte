<!-- @component Puts a law together from a condition and one or two demands on either side of it. -->
<script lang="ts">
  import type { Draft } from './draft.svelte';
  import type { BoardText } from './text/board.en';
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
  <div class="field" role="group" aria-label={label}>
    <span class="label">{label}</span>
    <select class="input" aria-label={label} bind:value={draft[side].first}>{@render demands()}</select>
    <select class="input" aria-label={text.join} bind:value={draft[side].join}>
      {#each Object.entries(text.joins) as [join, name] (join)}<option value={join}>{name}</option>{/each}
    </select>
    {#if draft[side].join !== 'none'}
      <select class="input" aria-label={text.second} bind:value={draft[side].second}>
        {@render demands()}
      </select>
    {/if}
  </div>
{/snippet}

<select class="input" aria-label={text.when} bind:value={draft.when}>
  <option value="always">{text.always}</option>
  {#each CONDITIONS.filter((word) => suitsDeck(word, draft.deck)) as condition (condition)}
    <option value={condition}>{text.condition(words.describeCondition(condition, draft.deck))}</option>
  {/each}
</select>
{@render clause('main', text.demand)}
{#if draft.when !== 'always'}{@render clause('otherwise', text.otherwise)}{/if}
