<!-- @component A finished round. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { cutShort, remarksOn } from './remarks';
  import Screening from './Screening.svelte';
  import type { Round } from './shapes';
  import type { Words } from './text/en/board';

  const { round, nameOf, words }: { round: Round; nameOf: (seat: Seat) => string; words: Words } = $props();
  const excuse = $derived(cutShort(round, nameOf, words));
</script>

{#if excuse}<p>{excuse}</p>{:else}<Screening {round} {nameOf} {words} />{/if}
{#each remarksOn(round, nameOf, words) as remark, index (index)}<p>{remark}</p>{/each}

<style>
  p {
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
</style>
