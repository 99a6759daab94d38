<script lang="ts">
  import type { TrophyKind } from '../../club/trophies';
  import Grapefruit from '../../widgets/trophies/Grapefruit.svelte';
  import Handbook from '../../widgets/trophies/Handbook.svelte';
  import Knife from '../../widgets/trophies/Knife.svelte';
  import MediocreGrapefruit from '../../widgets/trophies/MediocreGrapefruit.svelte';
  import { trophyText as text } from '../text';

  const { kind }: { kind: TrophyKind } = $props();
</script>

{#if kind === 'standard'}
  <Grapefruit />
{:else if kind === 'mediocre'}
  <MediocreGrapefruit plaque={text.plaque} />
{:else if kind === 'handbook'}
  <Handbook />
{:else}
  <div><Knife /></div>
{/if}

<style>
  /* Aslant, it fills the same square as the others. */
  div {
    display: grid;
    align-items: center;
    aspect-ratio: 1;
    rotate: -45deg;
    scale: 1.3;
  }
</style>
