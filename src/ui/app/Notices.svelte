<!-- @component Messages about the app itself, over whichever screen is showing. -->
<script lang="ts">
  import { homeText } from '../text/chosen';
  import { storage } from './storage.svelte';
  import { isMatchUnderWay } from './under-way';
  import { updates } from './updates.svelte';

  const { atTable }: { atTable: boolean } = $props();
  let postponed = $state(false);
</script>

<div class="notices" role="status">
  {#if storage.trouble}
    <div class="card-panel notice">
      <p class="grow">{homeText.storageTrouble[storage.trouble]}</p>
      <button class="button" onclick={() => (storage.trouble = undefined)}>{homeText.dismiss}</button>
    </div>
  {/if}
  {#if updates.ready && !atTable && !postponed}
    {#await isMatchUnderWay() then underWay}
      {#if !underWay}
        <div class="card-panel notice">
          <p class="grow">{homeText.update.ready}</p>
          <button class="button" onclick={() => (postponed = true)}>{homeText.update.later}</button>
          <button class="button primary" onclick={() => updates.apply()}>{homeText.update.apply}</button>
        </div>
      {/if}
    {/await}
  {/if}
</div>

<style>
  .notices {
    position: fixed;
    inset: auto 12px max(12px, env(safe-area-inset-bottom));
    z-index: 50;
    display: grid;
    gap: 8px;
    max-width: 480px;
    margin-inline: auto;
  }

  .notice {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 10px 10px 10px 14px;
    box-shadow: var(--shadow);
    font-size: 0.9375rem;
  }
</style>
