<!-- @component Two ways to go on from H, O, S: one is safe, and one finishes a word. -->
<script lang="ts">
  import Item from '../../widgets/diagram/Item.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import Tiles from '../../widgets/diagram/Tiles.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Item label={labels.ends}><Tiles faces=" HOS " size={2.3} /></Item>
<Row gap={1}>
  <Item label={labels.safe} look="best" room={9}><Tiles faces="GHOS" size={1.8} lit={[0]} /></Item>
  <Item label={labels.word} look="out" room={9}><Tiles faces="HOST" size={1.8} lit={[3]} /></Item>
</Row>
