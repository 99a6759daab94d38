<!-- @component One of a game's options, drawn from its field. -->
<script lang="ts">
  import type { OptionField, OptionValue } from '../../engine/options';
  import DeckOption from '../house/DeckOption.svelte';
  import Choice from '../parts/Choice.svelte';
  import Switch from '../parts/Switch.svelte';
  import { getRoom } from '../table/room.svelte';
  import { lobbyText } from '../text';
  import NumberOption from './NumberOption.svelte';

  interface Props {
    name: string;
    field: OptionField;
    value: OptionValue;
    /** Takes the changes instead of the lobby, and then anyone may make them. */
    ondraft?: (value: OptionValue) => void;
  }

  const { name, field, value, ondraft }: Props = $props();
  /** More choices than this go in a menu. */
  const SIDE_BY_SIDE = 12;

  const room = getRoom();
  const editable = $derived(room.state.hosting || !!ondraft);
  const label = $derived(room.text.options[name]?.label ?? name);

  function nameOf(option: OptionValue): string {
    if (typeof option === 'boolean') return option ? lobbyText.on : lobbyText.off;
    return room.text.options[name]?.values?.[option] ?? String(option);
  }

  function onchange(chosen: OptionValue): void {
    if (ondraft) ondraft(chosen);
    else void room.edit({ type: 'options', options: { [name]: chosen } });
  }
</script>

{#if field.kind === 'cards'}
  <DeckOption {name} {label} {field} deck={String(value)} onchange={editable ? onchange : undefined} />
{:else if !editable}
  <p class="row"><span class="label grow">{label}</span> <span class="value">{nameOf(value)}</span></p>
{:else if field.kind === 'switch'}
  <Switch {label} checked={value === true} {onchange} />
{:else if field.kind === 'choice' && field.values.length > SIDE_BY_SIDE}
  <label class="row">
    <span class="label grow">{label}</span>
    <select class="input" {value} onchange={(event) => onchange(event.currentTarget.value)}>
      {#each field.values as option (option)}<option value={option}>{nameOf(option)}</option>{/each}
    </select>
  </label>
{:else if field.kind === 'choice'}
  <div class="field setting">
    <span class="label">{label}</span>
    <Choice {label} values={field.values} value={String(value)} {nameOf} {onchange} />
  </div>
{:else}
  <NumberOption {label} {field} value={Number(value)} {onchange} />
{/if}

<style>
  select {
    width: auto;
  }

  .value {
    max-width: 45%;
    text-align: end;
  }
</style>
