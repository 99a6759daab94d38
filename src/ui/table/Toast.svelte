<script lang="ts">
  import { getRoom } from './room.svelte';

  const SHOWN_FOR = 3500;
  const room = getRoom();

  /** As a popover it lies over any open sheet. */
  function flash(toast: HTMLElement): () => void {
    toast.showPopover();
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
  p {
    inset: calc(env(safe-area-inset-top) + 84px) 0 auto;
    width: max-content;
    max-width: min(100% - 32px, 420px);
    margin-inline: auto;
    padding: 10px 16px;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-weight: 600;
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
