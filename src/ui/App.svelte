<script lang="ts">
  import Notices from './app/Notices.svelte';
  import type { OnDemand } from './app/on-demand';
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
    dataset.letterKeys = preferences.values.letterKeys ? 'on' : 'off';
  });
</script>

{#key key}
  <svelte:boundary onerror={reportError}>
    {#if route.screen === 'home'}
      <HomeScreen />
    {:else if route.screen === 'join'}
      <Lazy load={(code: OnDemand) => code.joinScreen()} props={{ mistyped: route.mistyped }} />
    {:else if route.screen === 'table'}
      <Lazy load={(code: OnDemand) => code.tableScreen()} props={{ invite: route.invite }} />
    {:else if route.screen === 'history'}
      <Lazy load={(code: OnDemand) => code.historyScreen()} props={{}} />
    {:else if route.screen === 'match'}
      <Lazy load={(code: OnDemand) => code.matchScreen()} props={{ id: route.id }} />
    {:else if route.screen === 'club'}
      <Lazy load={(code: OnDemand) => code.clubScreen()} props={{}} />
    {:else if route.screen === 'member'}
      <Lazy load={(code: OnDemand) => code.memberScreen()} props={{ id: route.id }} />
    {:else if route.screen === 'fairness'}
      <Lazy load={(code: OnDemand) => code.fairnessScreen()} props={{ id: route.id }} />
    {:else if route.screen === 'backup'}
      <Lazy load={(code: OnDemand) => code.backupScreen()} props={{}} />
    {:else if route.screen === 'replay'}
      <Lazy load={(code: OnDemand) => code.replayScreen()} props={{ id: route.id }} />
    {:else}
      <Lazy load={(code: OnDemand) => code.settingsScreen()} props={{}} />
    {/if}
    {#snippet failed()}
      <LoadFailure />
    {/snippet}
  </svelte:boundary>
{/key}
<Notices atTable={route.screen === 'table'} />
