<!-- @component A passage that plays one story card, and lays itself open to another. -->
<script lang="ts">
  import Item from '../../widgets/diagram/Item.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import Slip from '../../widgets/diagram/Slip.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Slip>{labels.opening} <u>{labels.bridge}</u> {labels.middle} <u>{labels.dragon}</u>.</Slip>
<Row gap={1}>
  <Item label={labels.interrupt} room={9}><Slip secret><span>{labels.bridge}</span></Slip></Item>
  <Item label={labels.played} room={9} look="best"><Slip><span>{labels.dragon}</span></Slip></Item>
</Row>

<style>
  u {
    color: var(--suit-hearts);
  }

  span {
    display: grid;
    place-items: center;
    width: 4em;
    height: 3.6em;
  }
</style>
