<script lang="ts">
  import type { OptionField } from '../../engine/options';
  import Choice from '../parts/Choice.svelte';
  import { lobbyText } from '../text';

  interface Props {
    label: string;
    hint?: string;
    field: Extract<OptionField, { kind: 'integer' }>;
    value: number;
    onchange: (value: number) => void;
  }

  const { label, hint, field, value, onchange }: Props = $props();
  const id = $props.id();
  let refused = $state(false);

  function choose(chosen: number): void {
    refused = !Number.isInteger(chosen) || chosen < field.min || chosen > field.max;
    if (!refused) onchange(chosen);
  }

  function read(input: HTMLInputElement): void {
    choose(input.valueAsNumber);
    if (refused) input.valueAsNumber = value;
  }
</script>

<div class="field setting">
  <div class="line">
    <label class="label grow" for={id}>{label}</label>
    <input
      {id}
      class="input"
      type="number"
      inputmode="numeric"
      min={field.min}
      max={field.max}
      {value}
      onchange={(event) => read(event.currentTarget)}
    />
  </div>
  {#if hint}<p class="hint">{hint}</p>{/if}
  {#if refused}<p class="error" role="alert">{lobbyText.range(field.min, field.max)}</p>{/if}
  {#if field.suggested}
    <Choice label={lobbyText.suggested} values={field.suggested} {value} nameOf={String} onchange={choose} />
  {/if}
</div>

<style>
  .field {
    gap: 8px;
  }

  .line {
    display: flex;
    gap: 12px;
    align-items: center;
  }

  input {
    width: 92px;
    font-weight: 600;
    text-align: center;
  }
</style>
