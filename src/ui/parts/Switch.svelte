<!-- @component A row with a switch. It shows `checked`, and moves only when that does. -->
<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    /** For a switch among rows that have icons. */
    Icon?: Component<{ size: number }>;
    label: string;
    hint?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { Icon, label, hint, checked, onchange }: Props = $props();
</script>

<button type="button" class="row" role="switch" aria-checked={checked} onclick={() => onchange(!checked)}>
  {#if Icon}<Icon size={20} />{/if}
  <span class="grow">
    <span class="label">{label}</span>
    {#if hint}<span class="hint">{hint}</span>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  .row {
    padding-block: 8px;
  }

  .grow {
    display: grid;
  }

  .track {
    display: flex;
    flex: none;
    width: 48px;
    padding: 3px;
    border: 1px solid var(--ink-soft);
    border-radius: 15px;
    transition: background var(--quick);
  }

  .track::before {
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--ink-soft);
    content: '';
    transition: margin var(--quick);
    forced-color-adjust: none;
  }

  [aria-checked='true'] .track {
    border-color: var(--jade);
    background: var(--jade);
  }

  [aria-checked='true'] .track::before {
    margin-inline-start: 20px;
    background: var(--panel);
  }
</style>
