<!-- @component The groups that this device last played with online. The home screen fetches this only after a match. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { findGame } from '../../games/shelf';
  import { latestGroups, type Group } from '../../session/groups';
  import { brokerToShare } from '../settings/network';
  import { thisDevice } from '../table/device';
  import { groupsText } from '../text';
  import GroupRow from './GroupRow.svelte';
  import { inviteAgain } from './inviting';
  import type { Launcher } from './launcher.svelte';

  const MOST_SHOWN = 3;

  const { launcher }: { launcher: Launcher } = $props();
  let groups: Group[] = $state.raw([]);
  let broker: string | undefined;

  onMount(async () => {
    const { identity, store } = await thisDevice();
    const found = (await latestGroups(store, identity.key)).filter(({ match }) => findGame(match.game));
    broker = await brokerToShare();
    groups = found.slice(0, MOST_SHOWN);
  });
</script>

{#if groups.length > 0}
  <section class="stack" aria-label={groupsText.title}>
    <h2 class="section-title">{groupsText.title}</h2>
    <ul class="card-panel rows">
      {#each groups as group (group.match.id)}
        <GroupRow
          {group}
          oninvite={(button: HTMLElement) => launcher.follow(inviteAgain(group, broker, button))}
        />
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    gap: 10px;
  }
</style>
