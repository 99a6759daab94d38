<!-- @component A chain of two films between two actors. -->
<script lang="ts">
  import Item from '../../widgets/diagram/Item.svelte';
  import Slip from '../../widgets/diagram/Slip.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<div>
  <Item look="best"><Slip>Linda Hamilton</Slip></Item>
  <i>{labels.first}</i>
  <Slip>Arnold Schwarzenegger</Slip>
  <i>{labels.second}</i>
  <Item look="best"><Slip>Danny DeVito</Slip></Item>
</div>

<style>
  div {
    display: grid;
    justify-items: center;
  }

  i::before,
  i::after {
    display: block;
    width: 0.16em;
    height: 0.7em;
    margin-inline: auto;
    background: var(--brass);
    content: '';
  }
</style>
