<!-- @component A blind swap of two cards, which completes a set of nine. -->
<script lang="ts">
  import { range } from '../../engine/lists';
  import Arrow from '../../widgets/diagram/Arrow.svelte';
  import Item from '../../widgets/diagram/Item.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import PlayingCard from '../../widgets/PlayingCard.svelte';
  import Crop from './Crop.svelte';
  import { HAND_SIZE, type Item as Good } from './shapes';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

{#snippet crops(item: Good, count: number, width: number)}
  <Row gap={0.15}>
    {#each range(count) as index (index)}<span style:width="{width}em"><Crop {item} /></span>{/each}
  </Row>
{/snippet}

<Row>
  <Item label={labels.give} room={8}>{@render crops('corn', 2, 2.6)}</Item>
  <Arrow both drop={1} />
  <Item label={labels.get} room={8}>
    <Row gap={0.15}>
      {#each range(2) as index (index)}<Item width={2.6}><PlayingCard /></Item>{/each}
    </Row>
  </Item>
</Row>
<Item label={labels.hog} look="best">{@render crops('apple', HAND_SIZE, 1.9)}</Item>

<style>
  span {
    display: grid;
    place-items: center;
    aspect-ratio: 5 / 7;
    padding: 0.15em;
    border-radius: 0.25em;
    background: var(--card);
    box-shadow: var(--card-shadow);
  }
</style>
