<!-- @component One generation, in which an infected cell passes its virus to two new ones. -->
<script lang="ts">
  import Arrow from '../../widgets/diagram/Arrow.svelte';
  import Item from '../../widgets/diagram/Item.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import Stones from '../../widgets/diagram/Stones.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Row>
  <Item label={labels.before} width={7.5} room={8.5}><Stones rows={['...', 'A@@', '...']} /></Item>
  <Arrow drop={3} />
  <Item label={labels.after} width={7.5} room={8.5}><Stones rows={['.A.', '.@.', '.A.']} /></Item>
</Row>
