<!-- @component Two unrelated words, and the hidden one that joins them. -->
<script lang="ts">
  import Arrow from '../../widgets/diagram/Arrow.svelte';
  import Item from '../../widgets/diagram/Item.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import Slip from '../../widgets/diagram/Slip.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Row gap={0.3}>
  <Item label={labels.last} room={5}><Slip>{labels.from}</Slip></Item>
  <Arrow drop={0.2} />
  <Item label={labels.link} room={5.6} look="best"><Slip secret>{labels.hidden}</Slip></Item>
  <Arrow drop={0.2} />
  <Item label={labels.posted} room={5}><Slip>{labels.to}</Slip></Item>
</Row>
<Row gap={2}><i>{labels.left}</i><i>{labels.right}</i></Row>
