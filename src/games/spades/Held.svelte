<script lang="ts">
  import type { Card } from '../../equipment/cards';
  import type { HeldProps } from '../../widgets/board';
  import MiniCard from '../../widgets/MiniCard.svelte';

  const { item }: HeldProps<Card> = $props();
</script>

<MiniCard card={item} />
