<!-- @component One of some amounts, or any. The whole tile is the system's own picker. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import { homeText } from '../text/chosen';

  interface Props {
    label: string;
    Icon: LucideIcon;
    amounts: readonly number[];
    amount: number | undefined;
    nameOf: (amount: number) => string;
    onchange: (amount?: number) => void;
  }

  const { label, Icon, amounts, amount, nameOf, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class={{ set: amount }}>
  <label for={id}><Icon size={14} />{label}</label>
  <select
    {id}
    class="input"
    value={amount ?? 0}
    onchange={(event) => onchange(Number(event.currentTarget.value) || undefined)}
  >
    <option value={0}>{homeText.choosing.any}</option>
    {#each amounts as option (option)}<option value={option}>{nameOf(option)}</option>{/each}
  </select>
</div>

<style>
  div {
    position: relative;
  }

  div::after {
    position: absolute;
    inset: calc(50% - 6px) 14px auto auto;
    width: 8px;
    height: 8px;
    border: solid var(--jade);
    border-width: 0 2px 2px 0;
    content: '';
    rotate: 45deg;
    pointer-events: none;
  }

  label {
    position: absolute;
    inset: 0.375rem auto auto 13px;
    display: flex;
    gap: 5px;
    align-items: center;
    color: var(--ink-soft);
    font-size: 0.75rem;
    font-weight: 600;
    white-space: nowrap;
    pointer-events: none;
  }

  select.input {
    padding: 1.375rem 28px 0.3125rem 12px;
    font-weight: 600;
    appearance: none;
    cursor: pointer;
  }

  .set select {
    border-color: var(--jade);
    box-shadow: inset 0 0 0 1px var(--jade);
  }
</style>
