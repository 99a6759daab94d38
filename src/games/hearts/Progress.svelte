<!-- @component How far the hand has got, for whoever is about to lead. -->
<script lang="ts">
  import Heart from '@lucide/svelte/icons/heart';
  import HeartCrack from '@lucide/svelte/icons/heart-crack';
  import { tricksFinished } from '../../equipment/trick-history';
  import { heartsBroken } from './history';
  import type { View } from './shapes';
  import type { BoardText } from './text/en';

  const { view, words }: { view: View; words: BoardText } = $props();
  const broken = $derived(heartsBroken(view.played));
  const Icon = $derived(broken ? HeartCrack : Heart);
  const opening = $derived(view.direction === 'hold' && view.played.length === 0);
</script>

{#if view.phase === 'playing'}
  <div>
    <Icon size="2.4em" strokeWidth={1.25} color="var(--brass)" />
    <strong>{words.trickNumber(tricksFinished(view) + 1)}</strong>
    {#if opening}{words.passes.hold}{:else}{broken ? words.heartsBroken : words.heartsUnbroken}{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 0.1em;
    justify-items: center;
    color: var(--on-felt-soft);
    font-size: 0.9em;
    text-align: center;
  }

  strong {
    color: var(--on-felt);
    font: 600 1.25em / 1.3 var(--font-display);
  }
</style>
