<!-- @component A quiet button on the felt: an icon over a short label. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    disabled?: boolean;
    /** For a button that stays on or off. */
    pressed?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  const { label, disabled = false, pressed, onclick, children }: Props = $props();
</script>

<button type="button" {disabled} aria-pressed={pressed} {onclick}>
  {@render children()}<span>{label}</span>
</button>

<style>
  button {
    display: grid;
    gap: 0.15em;
    place-content: center;
    place-items: center;
    min-width: max(var(--target), 4.6em);
    min-height: max(var(--target), 3.2em);
    padding-inline: 2px;
    border-radius: 0.8em;
    background: var(--felt-well);
    color: var(--on-felt-soft);
    transition: opacity var(--quick);
  }

  button[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--brass);
    color: var(--brass-light);
  }

  button:disabled {
    opacity: 0.45;
    cursor: default;
  }

  span {
    font-size: 0.8em;
    font-weight: 600;
    line-height: 1.1;
  }

  @media (hover: hover) {
    button:enabled:hover {
      color: var(--brass-light);
    }
  }
</style>
