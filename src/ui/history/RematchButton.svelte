<!-- @component Opens a new table, set as this match was. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { MatchSummary } from '../../session/records';
  import { preferences } from '../app/preferences.svelte';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import { historyText as text } from '../text';

  const { match }: { match: MatchSummary } = $props();
  let status: 'idle' | 'opening' | 'failed' = $state('idle');

  async function open(): Promise<void> {
    status = 'opening';
    try {
      const { openRematch } = await import('../table/new-table');
      router.go(links.table(await openRematch(match, preferences.values.name)));
    } catch (error) {
      reportError(error);
      status = 'failed';
    }
  }
</script>

<button class="button" disabled={status === 'opening'} onclick={open}>
  <RotateCcw size={20} />{text.rematch}
</button>
{#if status === 'failed'}<p class="error" role="alert">{text.rematchFailed}</p>{/if}
