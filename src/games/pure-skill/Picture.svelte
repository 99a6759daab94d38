<!-- @component Three bids for the ten of spades. -->
<script lang="ts">
  import Arrow from '../../widgets/diagram/Arrow.svelte';
  import CardItem from '../../widgets/diagram/CardItem.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Row gap={0.1}>
  <CardItem card="10S" label={labels.prize} room={4.4} />
  <Arrow drop={1.9} />
  <CardItem card="4H" room={4.4} />
  <CardItem card="9C" room={4.4} />
  <CardItem card="QD" label={labels.highest} look="best" badge="+10" />
</Row>
