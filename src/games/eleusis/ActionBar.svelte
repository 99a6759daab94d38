<!-- @component The row under the thumb: choices that stay pressed, and the button that confirms them. A replay has none. -->
<script lang="ts">
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';
  import { isReplaying } from '../../widgets/replaying';

  interface Props {
    toggles?: { label: string; pressed: boolean; dimmed?: boolean; onclick: () => void }[];
    label: string;
    /** Missing until there is something to confirm. */
    onconfirm?: () => void;
  }

  const { toggles = [], label, onconfirm }: Props = $props();
  const replaying = isReplaying();
</script>

{#if !replaying}<div class="bar">
    {#each toggles as toggle (toggle.label)}
      <button
        type="button"
        class="button quiet"
        aria-pressed={toggle.pressed}
        aria-disabled={toggle.dimmed}
        onclick={toggle.onclick}
      >
        {toggle.label}
      </button>
    {/each}
    <div class="confirm"><ConfirmBar {label} ready={!!onconfirm} onconfirm={() => onconfirm?.()} /></div>
  </div>{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
    width: min(100%, 34em);
    margin-inline: auto;
    font-size: 0.9em;
  }

  .button {
    flex: none;
    padding-inline: 9px;
  }

  .button.quiet[aria-pressed='true']:not(:disabled, [aria-disabled='true']) {
    border-color: var(--brass);
    background: var(--card);
    box-shadow: 0 0 0 2px var(--brass);
    color: var(--on-brass);
  }

  .confirm {
    display: flex;
    flex: 1 1 7em;
    justify-content: center;
    min-width: 0;
  }
</style>
