<script lang="ts">
  import { router } from '../app/router.svelte';
  import { CLUB_ROOMS, links, type ClubRoom } from '../app/routes';
  import Choice from '../parts/Choice.svelte';
  import Page from '../parts/Page.svelte';
  import { clubText as text } from '../text/club.en';
  import League from './League.svelte';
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
    {/if}
  {/await}
</Page>
