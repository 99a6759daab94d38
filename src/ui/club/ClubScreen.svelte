<script lang="ts">
  import { router } from '../app/router.svelte';
  import { CLUB_ROOMS, links, type ClubRoom } from '../app/routes';
  import Choice from '../parts/Choice.svelte';
  import Page from '../parts/Page.svelte';
  import { clubText as text } from '../text';
  import Cabinet from './Cabinet.svelte';
  import League from './League.svelte';
  import Ledger from './Ledger.svelte';
  import { loadClub } from './load';

  const room = $derived(router.route.screen === 'club' ? router.route.room : 'standings');
  const loading = loadClub();
</script>

<Page title={text.title}>
  <Choice
    label={text.rooms.label}
    values={CLUB_ROOMS}
    value={room}
    nameOf={(value: ClubRoom) => text.rooms[value]}
    onchange={(value: ClubRoom) => router.replace(links.club(value))}
  />
  {#await loading then club}
    {#if room === 'standings'}
      <League {club} />
    {:else if room === 'trophies'}
      <Cabinet {club} />
    {:else}
      <Ledger {club} />
    {/if}
  {/await}
</Page>
