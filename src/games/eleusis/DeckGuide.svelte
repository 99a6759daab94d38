<!-- @component What Deus announced: the deck's suits and colours, and what each rank is worth. -->
<script lang="ts">
  import { COLOURS, faceOf, RANKS, SUITS } from './cards';
  import type { Terms } from './shapes';
  import SuitShape from './SuitShape.svelte';
  import type { BoardText } from './text/en/board';

  const { terms, words }: { terms: Terms; words: BoardText } = $props();
  const { deck, scale, wilds, remark } = $derived(terms);
  const text = $derived(words.deckGuide);
</script>

<div class="guide">
  <p>{words.describeTerms(terms)}</p>
  {#if remark}
    <h3>{text.remark}</h3>
    <p dir="auto">{remark}</p>
  {/if}
  <h3>{text.suits}</h3>
  <ol class="suits">
    {#each SUITS[deck] as suit (suit)}
      <li>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <SuitShape {suit} />
        </svg>
        <strong>{words.suits[suit]}</strong>
        {text.colours[COLOURS[suit]]} · {suit}
      </li>
    {/each}
  </ol>
  {#if deck === 'eleusis'}<p>{text.groups}</p>{/if}
  <h3>{text.values}</h3>
  <p>
    {#each RANKS[deck].filter((rank) => Number.isNaN(Number(rank))) as rank (rank)}
      <span><strong>{rank}</strong> = {faceOf(`${rank}${SUITS[deck][0]}`, scale)?.value}</span>
    {/each}
  </p>
  <p>{text.courts[deck]} {wilds ? text.wilds : ''}</p>
</div>

<style>
  .guide {
    display: grid;
    gap: 8px;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  .suits {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(4rem, 21%), 1fr));
    gap: 6px;
  }

  li {
    display: grid;
    justify-items: center;
    padding: 8px 0 4px;
    border: 1px solid var(--card-edge);
    border-radius: var(--radius-small);
    background: var(--card);
    color: var(--suit-spades);
    font-size: 0.8rem;
    text-align: center;
  }

  svg {
    width: 32px;
  }

  span {
    display: inline-block;
    margin-inline-end: 12px;
  }
</style>
