<!-- @component A main line and two wrong cards, under a rule that the colours alternate. -->
<script lang="ts">
  import type { Card } from '../../equipment/cards';
  import CardItem from '../../widgets/diagram/CardItem.svelte';
  import Row from '../../widgets/diagram/Row.svelte';
  import Slip from '../../widgets/diagram/Slip.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();

  /** A wrong card lies under the one that it tried to follow. */
  const LINE: { right: Card; wrong?: Card }[] = [
    { right: '3H' },
    { right: '8S', wrong: '4C' },
    { right: 'KD', wrong: '9H' },
    { right: '5C' },
    { right: '2D' },
  ];
</script>

<Slip secret>{labels.rule}</Slip>
<Row gap={0.4}>
  {#each LINE as { right, wrong } (right)}
    <div>
      <CardItem card={right} width={2.9} room={3.2} />
      {#if wrong}<CardItem card={wrong} width={2.9} room={3.2} look="out" />{/if}
    </div>
  {/each}
</Row>

<style>
  div {
    display: grid;
    gap: 0.8em;
  }
</style>
