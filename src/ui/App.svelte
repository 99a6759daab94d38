<script lang="ts">
  import Notices from './app/Notices.svelte';
  import { preferences } from './app/preferences.svelte';
  import { router } from './app/router.svelte';
  import { routeKey } from './app/routes';
  import HomeScreen from './home/HomeScreen.svelte';
  import Lazy from './parts/Lazy.svelte';
  import LoadFailure from './parts/LoadFailure.svelte';

  const route = $derived(router.route);
  const key = $derived(routeKey(route));

  $effect(() => {
    const { dataset } = document.documentElement;
    dataset.theme = preferences.values.theme;
    dataset.suits = preferences.values.fourColours ? 'four' : 'two';
  });
</script>

{#key key}
  <svelte:boundary onerror={reportError}>
    {#if route.screen === 'home'}
      <HomeScreen />
    {:else if route.screen === 'join'}
      <Lazy load={() => import('./join/JoinScreen.svelte')} props={{ mistyped: route.mistyped }} />
    {:else if route.screen === 'table'}
      <Lazy load={() => import('./table/TableScreen.svelte')} props={{ invite: route.invite }} />
    {:else if route.screen === 'history'}
      <Lazy load={() => import('./history/HistoryScreen.svelte')} props={{}} />
    {:else if route.screen === 'match'}
      <Lazy load={() => import('./history/MatchScreen.svelte')} props={{ id: route.id }} />
    {:else if route.screen === 'club'}
      <Lazy load={() => import('./club/ClubScreen.svelte')} props={{}} />
    {:else if route.screen === 'member'}
      <Lazy load={() => import('./club/MemberScreen.svelte')} props={{ id: route.id }} />
    {:else if route.screen === 'fairness'}
      <Lazy load={() => import('./fairness/FairnessScreen.svelte')} props={{ id: route.id }} />
    {:else if route.screen === 'backup'}
      <Lazy load={() => import('./transfer/BackupScreen.svelte')} props={{}} />
    {:else if route.screen === 'replay'}
      <Lazy load={() => import('./replay/ReplayScreen.svelte')} props={{ id: route.id }} />
    {:else}
      <Lazy load={() => import('./settings/SettingsScreen.svelte')} props={{}} />
    {/if}
    {#snippet failed()}
      <LoadFailure />
    {/snippet}
  </svelte:boundary>
{/key}
<Notices atTable={route.screen === 'table'} />
