<script lang="ts">
  import type { Snippet } from 'svelte';
  import Countdown from './Countdown.svelte';
  import type { Status } from './status';

  const { status, children }: { status: Status; children: Snippet } = $props();
</script>

<div class={['line', { urgent: status.urgent }]}>
  <p role="status" data-testid="status">{status.line}</p>
  {#if status.deadline !== undefined}<Countdown deadline={status.deadline} />{/if}
  {@render children()}
</div>

<style>
  /* Of a fixed height, so that the board never moves when the words change. */
  .line {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: center;
    height: 36px;
    padding-inline: 8px;
    color: var(--on-felt-soft);
    font: 500 1rem/18px var(--font-body);
    text-align: center;
  }

  p {
    max-height: 100%;
    padding-bottom: 2px;
    overflow-y: clip;
    overflow-wrap: anywhere;
  }

  .urgent {
    color: color-mix(in srgb, var(--brass) 60%, var(--on-felt));
    font-weight: 700;
  }
</style>
