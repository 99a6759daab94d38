<!-- @component A trick that costs its taker 14 points. -->
<script lang="ts">
  import CardItem from '../../widgets/diagram/CardItem.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Row>
  <CardItem card="9C" label={labels.led} />
  <CardItem card="KC" label={labels.takes} look="best" badge="+14" />
  <CardItem card="QS" label={labels.queen} />
  <CardItem card="AH" label={labels.heart} />
</Row>
