<!-- @component The row under the thumb: choices that stay pressed, and the button that confirms them. -->
<script lang="ts">
  import ConfirmBar from '../../widgets/ConfirmBar.svelte';

  interface Props {
    toggles?: { label: string; pressed: boolean; dimmed?: boolean; onclick: () => void }[];
    label: string;
    /** Missing until there is something to confirm. */
    onconfirm?: () => void;
  }

  const { toggles = [], label, onconfirm }: Props = $props();
</script>

<div class="bar">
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
</div>

<style>
  .bar {
    display: flex;
    gap: 6px;
    width: min(100%, 34em);
    margin-inline: auto;
    font-size: 0.9em;
  }

  .button {
    flex: none;
    padding-inline: 11px;
  }

  .button.quiet[aria-pressed='true']:not(:disabled, [aria-disabled='true']) {
    border-color: var(--brass);
    background: var(--card);
    box-shadow: 0 0 0 2px var(--brass);
    color: var(--on-brass);
  }

  .confirm {
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
  }
</style>
