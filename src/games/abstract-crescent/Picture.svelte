<!-- @component Two rounds for three players: the lowest pick gains in one, and loses in the other. -->
<script lang="ts">
  import Item from '../../widgets/diagram/Item.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import Tiles from '../../widgets/diagram/Tiles.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();

  const rounds = $derived([
    { lowest: 2, others: [4, 9], score: '+4', label: labels.gain },
    { lowest: 1, others: [11, 15], score: '−4', label: labels.loss },
  ]);
</script>

{#each rounds as { lowest, others, score, label } (lowest)}
  <Item {label}>
    <Row gap={1.3}>
      <Item look="best" badge={score}><Tiles faces={[lowest]} size={2.6} /></Item>
      {#each others as pick (pick)}<Tiles faces={[pick]} size={2.6} />{/each}
    </Row>
  </Item>
{/each}
