<!-- @component Says what has just been deleted, and offers it back. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { gameName } from '../text/chosen';
  import type { Deletion } from '../../session/records';
  import { historyText } from '../text';
  import { deletions } from './deletions.svelte';

  const { deletion }: { deletion: Deletion } = $props();
  const text = historyText.deleted;
  const id = $props.id();

  // The button that deleted the match is gone, so the keyboard and a screen reader come here.
  const takeFocus = (button: HTMLElement): void => button.focus({ preventScroll: true });
</script>

<div class="bar" role="group" aria-labelledby={id}>
  <p class="grow" {id}>
    <strong>{text.title(gameName(deletion.summary.game))}</strong>
    <span class="hint">{deletion.table ? text.withTable : text.withRewards}</span>
  </p>
  <button class="button primary" onclick={() => deletions.undo(deletion)} {@attach takeFocus}>
    {text.undo}
  </button>
  <button class="button icon" aria-label={text.dismiss} onclick={() => deletions.dismiss()}>
    <X size={20} />
  </button>
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    margin-inline-end: -10px;
    line-height: 1.25;
  }

  p {
    min-width: min(100%, 6rem);
  }

  span {
    display: block;
  }
</style>
