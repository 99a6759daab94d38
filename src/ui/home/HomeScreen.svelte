<script lang="ts">
  import type { Component } from 'svelte';
  import { hasHouseGames } from '../../session/house/any-game';
  import { hasMatches } from '../../session/keeping/any-match';
  import { storage } from '../app/storage.svelte';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import Message from '../parts/Message.svelte';
  import { homeText, withText } from '../text/chosen';
  import CarryOn from './CarryOn.svelte';
  import Install from './Install.svelte';
  import { Launcher } from './launcher.svelte';
  import Masthead from './Masthead.svelte';
  import { openTables } from './open-tables';
  import Shelf from './Shelf.svelte';

  const launcher = new Launcher();

  type Section = { default: Component<{ launcher: Launcher }> };

  /** The sections that only some devices have anything for. */
  async function ownSections(): Promise<Section[]> {
    const [played, housed] = await Promise.all([hasMatches(storage.store), hasHouseGames(storage.store)]);
    if (!played && !housed) return [];
    return withText((code) =>
      Promise.all([...(played ? [code.groups()] : []), ...(housed ? [code.houseShelf()] : [])]),
    );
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
      {#await ownSections() then sections}
        {#each sections as section (section)}<section.default {launcher} />{/each}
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
  <!-- It needs only the shell's words, so a newcomer's first tap does not wait for the rest. -->
  {#await import('../parts/NameSheet.svelte').catch((error: unknown) => launcher.fail(error)) then sheet}
    {#if sheet}
      <sheet.default
        text={homeText.name}
        onname={(name: string) => launcher.launch(name)}
        onclose={() => (launcher.status = 'idle')}
      />
    {/if}
  {/await}
{/if}

<style>
  .home {
    --column: 1040px;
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
