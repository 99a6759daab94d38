<!-- @component A scene, a deed, a roll and what comes of it. -->
<script lang="ts">
  import Row from '../../widgets/diagram/Row.svelte';
  import Slip from '../../widgets/diagram/Slip.svelte';
  import Die from '../../widgets/Die.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<div>
  <span>{labels.master}</span><Slip>{labels.scene}</Slip>
  <span>{labels.you}</span><Row align="center">
    <Slip secret>{labels.deed}</Slip>
    <p><Die sides={20} face={17} /></p>
  </Row>
  <span>{labels.master}</span><Slip>{labels.outcome}</Slip>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 5em auto;
    gap: 0.6em;
    align-items: center;
  }

  span {
    color: var(--on-felt-soft);
    font-size: 0.92em;
    text-align: end;
  }

  p :global(svg) {
    width: 2.8em;
    height: 2.8em;
  }
</style>
