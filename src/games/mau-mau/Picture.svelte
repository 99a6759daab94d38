<!-- @component The three kinds of card that go on a ten of hearts. -->
<script lang="ts">
  import Arrow from '../../widgets/diagram/Arrow.svelte';
  import CardItem from '../../widgets/diagram/CardItem.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Row gap={0.1}>
  <CardItem card="10H" label={labels.top} look="best" />
  <Arrow drop={1.9} />
  <CardItem card="KH" label={labels.suit} room={4.4} />
  <CardItem card="10S" label={labels.rank} room={4.4} />
  <CardItem card="JC" label={labels.jack} room={4.4} />
</Row>
