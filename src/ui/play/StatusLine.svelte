<script lang="ts">
  import type { Snippet } from 'svelte';
  import { repeatInSheets } from '../../widgets/overhear';
  import Countdown from './Countdown.svelte';
  import type { Status } from './status';

  const {
    status,
    large = false,
    children,
  }: { status: Status; large?: boolean; children?: Snippet } = $props();
  const line = $derived(status.line);

  $effect(() => repeatInSheets(line));
</script>

<div class={['line', { urgent: status.urgent, large }]}>
  <p role="status" data-testid="status">{line}</p>
  {#if status.deadline !== undefined}<Countdown deadline={status.deadline} />{/if}
  {@render children?.()}
</div>

<style>
  /* Of a fixed height, so that the board never moves when the words change. */
  .line {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: center;
    min-height: 2.25rem;
    padding-inline: 8px;
    color: var(--on-felt-soft);
    font: 500 1rem/1.125rem var(--font-body);
    text-align: center;
  }

  p {
    /* Two lines at the usual size. Enlarged text needs more, and the board then scrolls. */
    max-height: calc(2.25rem + (1rem - 16px) * 5);
    padding-bottom: 2px;
    overflow-y: clip;
    overflow-wrap: anywhere;
  }

  .large {
    height: 3.25rem;
    color: var(--on-felt);
    font: 600 clamp(1rem, 2.8cqi, 1.6rem) / 1.5rem var(--font-display);
  }

  .large p {
    max-height: 100%;
  }

  .urgent {
    color: color-mix(in srgb, var(--brass) 60%, var(--on-felt));
    font-weight: 700;
  }
</style>
