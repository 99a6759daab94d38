<!-- @component A row of radio buttons, drawn as one control. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    values: readonly Value[];
    names: Record<Value, string>;
    value: Value;
    onchoose: (value: Value) => void;
  }

  const { label, values, names, value, onchoose }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each values as one (one)}
    <label>
      <input type="radio" {name} checked={one === value} onchange={() => onchoose(one)} />{names[one]}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 5rem;
    place-items: center;
    min-height: var(--target);
    border-radius: 11px;
    font-size: 0.9rem;
    font-weight: 600;
    text-align: center;
  }

  label:has(:checked) {
    background: var(--jade);
    color: var(--paper);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--jade);
    outline-offset: 2px;
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
