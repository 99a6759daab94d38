<!-- @component A motion's countdown, on paper and not on felt. -->
<script lang="ts">
  import Countdown from '../play/Countdown.svelte';

  const { deadline }: { deadline: number | undefined } = $props();
</script>

{#if deadline !== undefined}<span><Countdown {deadline} /></span>{/if}

<style>
  span {
    --felt-well: color-mix(in srgb, var(--line) 60%, transparent);
    color: var(--ink);
    white-space: nowrap;
  }
</style>
