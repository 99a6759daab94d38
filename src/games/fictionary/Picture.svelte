<!-- @component An obscure word, with its true definition among two bluffs. -->
<script lang="ts">
  import Item from '../../widgets/diagram/Item.svelte';
  import Slip from '../../widgets/diagram/Slip.svelte';
  import Tiles from '../../widgets/diagram/Tiles.svelte';
  import type { lesson } from './text/en/lesson';

  const { labels }: { labels: typeof lesson.labels } = $props();
</script>

<Tiles faces="SNATH" size={1.9} />
<div>
  <Item width={12}><Slip>{labels.other}</Slip></Item><span>{labels.rival}</span>
  <Item width={12} look="best" badge="+2"><Slip>{labels.truth}</Slip></Item><span>{labels.found}</span>
  <Item width={12} badge="+1"><Slip>{labels.bluff}</Slip></Item><span>{labels.fooled}</span>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto 6.5em;
    gap: 0.7em 1em;
    align-items: center;
  }

  span {
    color: var(--on-felt-soft);
    font-size: 0.92em;
    text-align: start;
  }
</style>
