<!-- @component The latest rounds of a match, newest first, each under its number and headline. -->
<script lang="ts" generics="Round">
  import type { Snippet } from 'svelte';
  import { roundsText } from './text';

  interface Props {
    /** Oldest first. */
    rounds: readonly Round[];
    /** How many rounds there have been, listed or not. */
    played: number;
    headline: (round: Round) => string;
    children: Snippet<[Round]>;
  }

  const { rounds, played, headline, children }: Props = $props();
</script>

<ol>
  {#each rounds.toReversed() as round, age (played - age)}
    <li>
      <h3><small>{roundsText.round(played - age)}</small>{headline(round)}</h3>
      {@render children(round)}
    </li>
  {/each}
</ol>
{#if played > rounds.length}<p>{roundsText.onlyLatest(rounds.length)}</p>{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding-block: 10px 12px;
    border-top: 1px solid var(--line);
  }

  p {
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  h3 {
    font-size: 1rem;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font: 600 0.75rem / 1.5 var(--font-body);
  }
</style>
