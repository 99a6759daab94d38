<!-- @component A card cut down to its index, for lists and piles. It is sized by its font. -->
<script lang="ts">
  import { rankOf, suitOf, type Card } from '../equipment/cards';
  import { getLook } from './pattern';

  const { card }: { card: Card } = $props();
  const look = $derived.by(getLook());
  const rank = $derived(rankOf(card));
  const suit = $derived(suitOf(card));
</script>

<svg viewBox="0 0 100 150" role="img" aria-label={look.names.card(card)} fill={look.colours[suit]}>
  <text x="50" y="72" text-anchor="middle">{look.indices[rank] ?? rank}</text>
  <path d={look.paths[suit]} transform="translate(23 85) scale(.54)" />
</svg>

<style>
  svg {
    width: 1.1em;
    height: 1.65em;
    border-radius: 0.16em;
    background: var(--card);
    box-shadow:
      0 0 0 0.5px var(--card-edge),
      0 1px 2px rgb(0 0 0 / 30%);
    direction: ltr;
  }

  text {
    font: 700 78px var(--font-display);
    letter-spacing: -4px;
  }
</style>
