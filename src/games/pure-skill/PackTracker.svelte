<!-- @component A whole suit in miniature, with gaps where cards have gone. -->
<script lang="ts">
  import { type Card, rankOf, type Suit } from '../../equipment/cards';
  import { SUIT_COLOURS } from '../../widgets/suits';
  import { packOf } from './values';

  interface Props {
    suit: Suit;
    cards: readonly Card[];
    /** Picked out in brass. */
    current?: Card | null;
    label: string;
  }

  const { suit, cards, current, label }: Props = $props();
</script>

<div class="tracker" role="img" aria-label={label} style:--suit={SUIT_COLOURS[suit]}>
  {#each packOf(suit) as card (card)}
    {const held = $derived(cards.includes(card))}
    <span class={{ held, current: card === current }}>{held || card === current ? rankOf(card) : ''}</span>
  {/each}
</div>

<style>
  /* The parent sets `--pack-columns`, and may restyle the cards through the `--pip-` properties. */
  .tracker {
    display: grid;
    grid-template-columns: repeat(var(--pack-columns), minmax(0, 1fr));
    gap: 0.14em;
    direction: ltr;
    user-select: none;
  }

  span {
    display: grid;
    place-content: center;
    height: var(--pip-height, 1.75em);
    border-radius: 0.25em;
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--felt-line) 70%, transparent);
    font: 650 0.9em / 1 var(--font-display);
    letter-spacing: -0.04em;
    transition:
      background var(--glide),
      color var(--glide);
  }

  .held {
    background: var(--pip-face, var(--card));
    box-shadow: 0 1px 1px rgb(0 0 0 / 30%);
    color: var(--pip-ink, var(--suit));
  }

  .current {
    background: var(--brass);
    box-shadow: 0 0 0.6em var(--brass);
    color: var(--on-brass);
  }
</style>
