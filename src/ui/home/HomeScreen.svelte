<script lang="ts">
  import { hasHouseGames } from '../../session/house/any-game';
  import { storage } from '../app/storage.svelte';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import Message from '../parts/Message.svelte';
  import NameSheet from '../parts/NameSheet.svelte';
  import { homeText, withText } from '../text/chosen';
  import CarryOn from './CarryOn.svelte';
  import Install from './Install.svelte';
  import { Launcher } from './launcher.svelte';
  import Masthead from './Masthead.svelte';
  import { openTables } from './open-tables';
  import Shelf from './Shelf.svelte';

  const launcher = new Launcher();

  async function houseShelf(): Promise<typeof import('../house/HouseShelf.svelte') | undefined> {
    return (await hasHouseGames(storage.store))
      ? withText(() => import('../house/HouseShelf.svelte'))
      : undefined;
  }
</script>

<svelte:head><title>{homeText.appName}</title></svelte:head>

{#if launcher.status === 'failed'}
  <LoadFailure />
{:else if launcher.status === 'opening'}
  <Message title={homeText.loading} busy />
{:else}
  <div class="home">
    <Masthead />
    <main class="column stack">
      {#await openTables() then tables}
        {#if tables.length > 0}<CarryOn {tables} />{/if}
      {/await}
      {#await houseShelf() then shelf}
        {#if shelf}<shelf.default {launcher} />{/if}
      {:catch}
        <p class="error">{homeText.loadFailed.advice}</p>
      {/await}
      <Shelf onopen={(game: string, online: boolean) => launcher.request(game, online)} />
      <footer class="stack">
        <Install />
        <p class="hint">{homeText.install.promise}</p>
      </footer>
    </main>
  </div>
{/if}

{#if launcher.status === 'naming'}
  <NameSheet
    text={homeText.name}
    onname={(name: string) => launcher.launch(name)}
    onclose={() => (launcher.status = 'idle')}
  />
{/if}

<style>
  .home {
    --column: 900px;
  }

  main {
    gap: 20px;
    padding-block: 16px max(24px, env(safe-area-inset-bottom));
  }

  footer {
    justify-items: center;
    text-align: center;
  }
</style>
