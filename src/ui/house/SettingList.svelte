<!-- @component How a house game differs from the usual rules. -->
<script lang="ts">
  import { houseText } from '../text';
  import CardsSheet from './CardsSheet.svelte';
  import type { Setting } from './settings';

  const { settings }: { settings: Setting[] } = $props();
  let reading: Setting | undefined = $state.raw();
</script>

<ul>
  {#each settings as setting (setting.name)}
    <li>
      <span class="grow">{setting.label}</span>
      {#if setting.cards}
        <button onclick={() => (reading = setting)}>{setting.value}</button>
      {:else}
        <bdi>{setting.value}</bdi>
      {/if}
    </li>
  {:else}
    <li>{houseText.usualRules}</li>
  {/each}
</ul>

{#if reading?.cards}
  <CardsSheet title={reading.label} cards={reading.cards} onclose={() => (reading = undefined)} />
{/if}

<style>
  li {
    display: flex;
    gap: 12px;
    align-items: center;
    padding-block: 2px;
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  bdi,
  button {
    max-width: 50%;
    font-weight: 600;
    text-align: end;
  }

  button {
    min-height: var(--target);
    margin-block: -8px;
    color: var(--jade);
    text-decoration: underline;
  }
</style>
