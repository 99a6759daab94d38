<!-- @component A card cut down to its index, for lists and piles. It is sized by its font. -->
<script lang="ts">
  import { rankOf, suitOf, type Card } from '../equipment/cards';
  import { SUIT_COLOURS, SUIT_PATHS } from './suits';
  import { text } from './text';

  const { card }: { card: Card } = $props();
  const suit = $derived(suitOf(card));
</script>

<svg viewBox="0 0 100 150" role="img" aria-label={text.card(card)} fill={SUIT_COLOURS[suit]}>
  <text x="50" y="72" text-anchor="middle">{rankOf(card)}</text>
  <path d={SUIT_PATHS[suit]} transform="translate(23 85) scale(.54)" />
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
