<!-- @component The sum behind a round's score, with each term named. -->
<script lang="ts">
  import { gainOf, signed } from './numbers';
  import type { Round } from './shapes';
  import type { Text } from './text/en';

  const { round, fresh, words }: { round: Round; fresh: boolean; words: Text['board'] } = $props();
  const gain = $derived(gainOf(round));
</script>

{#snippet term(value: number | string, name: string)}
  <span class="term"><b class="clip">{value}</b> <small>{name}</small></span>
{/snippet}

{#if round.lowest}
  <p class={{ fresh, long: (round.next?.number ?? 0) > 9999 }} data-testid="sum">
    {@render term(2 * round.players, words.terms.players(round.players))}
    {#if round.next}
      <i>+</i>
      {@render term(round.lowest.number, words.terms.lowest)}
      <i>−</i>
      {@render term(round.next.number, words.terms.next)}
    {/if}
    <i>=</i>
    <strong class={{ loss: gain < 0 }}>{@render term(signed(gain), words.terms.gain)}</strong>
  </p>
{/if}

<style>
  p {
    --figure: 1.7em;

    display: flex;
    gap: 0.45em;
    align-items: baseline;
    justify-content: center;
  }

  .long {
    --figure: 1.05em;
  }

  .term {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    text-align: center;
  }

  b,
  i {
    font: 600 var(--figure) / 1.1 var(--font-display);
  }

  .clip {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    font-size: 0.78em;
    font-weight: 500;
    white-space: nowrap;
  }

  strong {
    padding: 0.2em 0.6em;
    border-radius: 0.6em;
    background: var(--brass);
    color: var(--on-brass);
  }

  .loss {
    background: var(--suit-hearts);
    color: var(--card);
  }

  @container stage (max-width: 17em) {
    p {
      --figure: 1.1em;

      flex-wrap: wrap;
      gap: 0.1em 0.3em;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .fresh {
      animation: appear calc(var(--beat) * 3) calc(var(--beat) * 8) backwards;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
