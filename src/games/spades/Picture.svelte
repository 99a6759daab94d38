<!-- @component A low spade trumping an ace, and a bid that is made. -->
<script lang="ts">
  import Arrow from '../../widgets/diagram/Arrow.svelte';
  import CardItem from '../../widgets/diagram/CardItem.svelte';
  import Item from '../../widgets/diagram/Item.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import Slip from '../../widgets/diagram/Slip.svelte';
  import Tiles from '../../widgets/diagram/Tiles.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Row>
  <CardItem card="10D" label={labels.led} />
  <CardItem card="AD" label={labels.beaten} />
  <CardItem card="3S" label={labels.trump} look="best" />
  <CardItem card="5D" />
</Row>
<Row>
  <Item label={labels.bids} room={6.5}><Tiles faces={[3, 2]} size={1.8} /></Item>
  <Arrow drop={0.3} />
  <Item label={labels.tricks} room={5}><Tiles faces={[5]} size={1.8} /></Item>
  <Arrow drop={0.3} />
  <Slip>+50</Slip>
</Row>
