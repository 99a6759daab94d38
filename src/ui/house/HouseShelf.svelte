<!-- @component The house games on this device. The home screen fetches this only if there is one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { listHouseGames, type Shelved } from '../../session/house/shelf';
  import { KEYS } from '../../session/records';
  import { storage } from '../app/storage.svelte';
  import type { Launcher } from '../home/launcher.svelte';
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import { houseText } from '../text';
  import HouseCard from './HouseCard.svelte';
  import { titled, type Titled } from './titles';

  const { launcher }: { launcher: Launcher } = $props();
  const text = houseText.shelf;
  let games: Shelved[] = $state.raw([]);
  let removing: Titled | undefined = $state.raw();

  async function remove(id: string): Promise<void> {
    await storage.store.remove([KEYS.house(id)]);
    games = games.filter((game) => game.id !== id);
  }

  onMount(async () => {
    games = await listHouseGames(storage.store);
  });
</script>

{#if games.length > 0}
  <section class="stack" aria-label={houseText.title}>
    <h2 class="section-title">{houseText.title}</h2>
    <div class="games">
      {#each titled(games) as { house, title } (house.id)}
        <HouseCard
          {house}
          {title}
          onopen={(online: boolean) => launcher.request(house.game, online, house)}
          onremove={() => (removing = { house, title })}
        />
      {/each}
    </div>
  </section>
{/if}

{#if removing}
  <ConfirmSheet
    question={text.removeQuestion(removing.title)}
    detail={text.removeDetail}
    action={text.removeAction}
    onconfirm={() => removing && remove(removing.house.id)}
    onclose={() => (removing = undefined)}
  />
{/if}

<style>
  section {
    gap: 10px;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 12px;
  }
</style>
