<!-- @component Deletes a match. It asks first only if other people are at its table, since it can be undone. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { gameName } from '../text/chosen';
  import { tableAt } from '../../session/keeping/tables';
  import type { MatchSummary } from '../../session/records';
  import { storage } from '../app/storage.svelte';
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import { historyText } from '../text';
  import { deletions } from './deletions.svelte';

  interface Props {
    match: MatchSummary;
    /** Only the icon. */
    compact?: boolean;
    ondeleted?: () => void;
  }

  const { match, compact = false, ondeleted }: Props = $props();
  const text = historyText.delete;
  let asking = $state(false);
  let busy = false;

  async function request(): Promise<void> {
    const table = match.status === 'unfinished' ? await tableAt(storage.store, match) : undefined;
    asking = table !== undefined && table.lobby.cards.length > 1;
    if (!asking) await remove();
  }

  async function remove(): Promise<void> {
    if (busy) return;
    busy = true;
    await deletions.delete(match);
    busy = false;
    ondeleted?.();
  }
</script>

{#if compact}
  <button class="button icon" aria-label={text.named(gameName(match.game))} onclick={request}>
    <Trash size={20} />
  </button>
{:else}
  <button class="button danger" onclick={request}><Trash size={20} />{text.action}</button>
{/if}
{#if asking}
  <ConfirmSheet {...text.shared} onconfirm={remove} onclose={() => (asking = false)} />
{/if}
