<!-- @component A playing card in a diagram. Four fit in a row. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Card } from '../../equipment/cards';
  import PlayingCard from '../PlayingCard.svelte';
  import Item from './Item.svelte';

  const { card, ...item }: { card: Card } & Omit<ComponentProps<typeof Item>, 'children'> = $props();
</script>

<Item width={3.8} room={4.6} {...item}><PlayingCard {card} /></Item>
