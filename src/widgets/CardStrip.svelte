<!-- @component A few small cards that lie face up, after a caption. It wraps to its container. -->
<script lang="ts">
  import type { Card } from '../equipment/cards';
  import MiniCard from './MiniCard.svelte';

  interface Props {
    cards: readonly Card[];
    label: string;
    caption?: string;
  }

  const { cards, label, caption }: Props = $props();
</script>

{#if cards.length > 0}
  <div role="group" aria-label={label}>
    {#if caption}<bdi aria-hidden="true">{caption}</bdi>{/if}
    {#each cards as card (card)}<span><MiniCard {card} /></span>{/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }

  /* A long strip shrinks, so that it takes little more room than a short one. */
  div:has(> span:nth-of-type(9)) {
    font-size: 0.8em;
  }

  bdi {
    max-width: 9em;
    padding-inline: 0.2em;
    overflow: hidden;
    color: var(--brass-light);
    font: 650 0.95em / 1.4 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span {
    animation: land var(--glide) ease-out;
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
</style>
