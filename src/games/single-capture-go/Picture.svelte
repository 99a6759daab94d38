<!-- @component A letter losing its last liberty. -->
<script lang="ts">
  import Arrow from '../../widgets/diagram/Arrow.svelte';
  import Item from '../../widgets/diagram/Item.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import Stones from '../../widgets/diagram/Stones.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Row>
  <Item label={labels.last} width={7.5} room={8.5}><Stones rows={['.B.', 'CAB', '.×.']} /></Item>
  <Arrow drop={3} />
  <Item label={labels.out} width={7.5} room={8.5}><Stones rows={['.B.', 'C@B', '.C.']} neutral="@" /></Item>
</Row>
