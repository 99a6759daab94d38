<!-- @component Names the house game that the lobby is set to, and offers it to a device that lacks it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Accepted } from '../../session/house/schemas';
  import { houseGameId, shelving } from '../../session/house/shelf';
  import { KEYS } from '../../session/records';
  import { storage } from '../app/storage.svelte';
  import { thisDevice } from '../table/device';
  import { getRoom } from '../table/room.svelte';
  import { houseText as text } from '../text';

  const { accepted }: { accepted: Accepted } = $props();
  const room = getRoom();
  const { game } = room.state.lobby;
  const key = $derived(KEYS.house(houseGameId({ game, ...accepted })));
  let shelved: boolean | undefined = $state();

  async function look(): Promise<void> {
    shelved = (await storage.store.keys(key)).length > 0;
  }

  async function keep(): Promise<void> {
    await storage.store.write(await shelving(await thisDevice(), game, [accepted]));
    await look();
    if (!shelved) room.toast = { text: text.shelfFull };
  }

  onMount(look);
</script>

<div class="field">
  <p class="label">{text.inUse(accepted.name)}</p>
  {#if shelved}
    <p class="hint">{text.onShelf}</p>
  {:else if shelved === false}
    <button class="button" onclick={keep}>{text.keep}</button>
  {/if}
</div>
