<script lang="ts">
  import type { Card } from '../../equipment/cards';
  import type { HeldProps } from '../../widgets/board';
  import MiniCard from '../../widgets/MiniCard.svelte';
  import { setPattern } from '../../widgets/pattern';
  import type { View } from './shapes';

  const { item, view }: HeldProps<Card, View> = $props();
  setPattern(() => view.house.pattern);
</script>

<MiniCard card={item} />
