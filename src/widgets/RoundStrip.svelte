<!-- @component How the last round went, in words. It stays after the table is cleared, and opens the rounds before. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Snippet } from 'svelte';
  import { roundsText } from './text';

  interface Props {
    /** Missing until a round has been played. */
    headline: string | undefined;
    /** Stands in for the headline until then. */
    primer: string;
    /** The round is still on the table. */
    fresh: boolean;
    onopen: () => void;
    /** A second line. */
    children: Snippet;
  }

  const { headline, primer, fresh, onopen, children }: Props = $props();
</script>

{#if headline === undefined}
  <p class="strip primer">{primer}</p>
{:else}
  <button class={['strip', { fresh }]} aria-haspopup="dialog" data-testid="past-rounds" onclick={onopen}>
    {#key headline}
      <span class="story">
        <strong>{headline}</strong>
        <span class="detail">{@render children()}</span>
      </span>
    {/key}
    <ScrollText size="1.4em" role="img" aria-label={roundsText.past} />
  </button>
{/if}

<style>
  .strip {
    display: flex;
    gap: 0.6em;
    align-items: center;
    width: 100%;
    min-height: max(var(--target), 3.15em);
    padding: 0.2em 0.85em;
    border-radius: 0.85em;
    background: var(--felt-well);
    color: var(--on-felt-soft);
    line-height: 1.25;
    text-align: start;
    transition: box-shadow var(--glide);
  }

  .primer {
    justify-content: center;
    background: none;
    text-align: center;
    text-wrap: balance;
  }

  .fresh {
    box-shadow: inset 0 0 0 1px var(--brass);
  }

  .story {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  /* The words wait for the moves to be shown. */
  .fresh .story {
    animation: appear calc(var(--beat) * 2.5) calc(var(--beat) * 5) backwards;
  }

  /* A crowded table can have more to tell than there is room for. The sheet has all of it. */
  strong,
  .detail {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, 2);
    line-clamp: var(--lines, 2);
  }

  @container board (max-width: 18rem) {
    .story {
      --lines: 4;
    }
  }

  strong {
    color: var(--on-felt);
    font: 600 1.05em / 1.25 var(--font-display);
  }

  .detail {
    font-size: 0.86em;
    line-height: 1.35;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .fresh .story {
      animation: none;
    }
  }
</style>
