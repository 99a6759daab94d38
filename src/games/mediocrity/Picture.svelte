<!-- @component The middle number scoring, and a shared middle struck out. -->
<script lang="ts">
  import Item from '../../widgets/diagram/Item.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import Tiles from '../../widgets/diagram/Tiles.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Row gap={0.7}>
  {#each [1, 2, 5, 9, 10] as pick (pick)}
    {#if pick === 5}
      <Item look="best" badge="+1" label={labels.middle} room={3}><Tiles faces={[pick]} size={2.6} /></Item>
    {:else}
      <Item room={3}><Tiles faces={[pick]} size={2.6} /></Item>
    {/if}
  {/each}
</Row>
<Item label={labels.shared}>
  <Row gap={1.1}>
    <Item look="best" badge="+1"><Tiles faces={[1]} size={2.6} /></Item>
    <Item look="out"><Tiles faces={[3]} size={2.6} /></Item>
    <Item look="out"><Tiles faces={[3]} size={2.6} /></Item>
    <Item><Tiles faces={[6]} size={2.6} /></Item>
  </Row>
</Item>
