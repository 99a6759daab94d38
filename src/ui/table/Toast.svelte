<script lang="ts">
  import { repeatInSheets } from '../../widgets/overhear';
  import { getRoom } from './room.svelte';

  const SHOWN_FOR = 3500;
  const room = getRoom();

  /** As a popover it lies over any open sheet, though it is inert there. */
  function flash(toast: HTMLElement): () => void {
    toast.showPopover();
    repeatInSheets(toast.textContent);
    const timer = setTimeout(() => (room.toast = undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }
</script>

{#key room.toast}
  {#if room.toast}
    <p popover="manual" role="alert" {@attach flash}>{room.toast.text}</p>
  {/if}
{/key}

<style>
  /* Over the header's buttons, the one strip that says nothing about the match. */
  p {
    inset: calc(env(safe-area-inset-top) + 3px) 0 auto;
    width: max-content;
    max-width: min(100% - 8px, 560px);
    margin-inline: auto;
    min-height: 42px;
    padding: 2px 12px;
    align-content: center;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: 0.9375rem;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
    animation: drop var(--quick);
  }

  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -8px;
    }
  }
</style>
