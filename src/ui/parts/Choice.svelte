<!-- @component One of a few values, side by side. It shows `value`, and moves only when that does. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    values: readonly Value[];
    value: Value | undefined;
    nameOf: (value: Value) => string;
    onchange: (value: Value) => void;
  }

  const { label, values, value, nameOf, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each values as option (option)}
    <label class={{ chosen: option === value }}>
      <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
      {nameOf(option)}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    border-radius: 12px;
    background: color-mix(in srgb, var(--line) 45%, transparent);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding-inline: 6px;
    border-radius: 12px;
    font-size: 0.875rem;
    font-weight: 600;
  }

  .chosen {
    background: var(--jade);
    color: var(--panel);
    forced-color-adjust: none;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
