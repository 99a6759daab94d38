<script lang="ts">
  import type { HeldProps } from '../../widgets/board';
  import CardFace from './CardFace.svelte';

  const { item, label }: HeldProps = $props();
</script>

<CardFace card={item} {label} --face="1.1em" />
