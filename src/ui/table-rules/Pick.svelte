<!-- @component A list from which one is picked and then confirmed, since the choice can't be taken back. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    values: readonly Value[];
    nameOf: (value: Value) => string;
    action: string;
    onpick: (value: Value) => void;
  }

  const { label, values, nameOf, action, onpick }: Props = $props();
  const name = $props.id();
  let picked: Value | undefined = $state();
  const chosen = $derived(values.find((value) => value === picked));
</script>

<div class="card-panel rows" role="radiogroup" aria-label={label}>
  {#each values as value (value)}
    <label class="row label">
      <input type="radio" {name} {value} bind:group={picked} />
      <bdi class="grow">{nameOf(value)}</bdi>
    </label>
  {/each}
</div>
<button
  class="button primary"
  disabled={chosen === undefined}
  onclick={() => chosen !== undefined && onpick(chosen)}
>
  {action}
</button>

<style>
  .row {
    min-height: var(--target);
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 20px;
    height: 20px;
    accent-color: var(--jade);
  }
</style>
