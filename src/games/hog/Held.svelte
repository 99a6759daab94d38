<script lang="ts">
  import type { HeldProps } from '../../widgets/board';
  import Crop from './Crop.svelte';
  import type { Item } from './shapes';

  const { item, label }: HeldProps<Item> = $props();
</script>

<span role="img" aria-label={label}><Crop {item} /></span>

<style>
  span {
    display: grid;
    place-items: center;
    width: 1.45em;
    height: 1.65em;
    padding: 0.12em;
    border-radius: 0.16em;
    background: var(--card);
  }
</style>
