<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Invite } from '../../session/invite';
  import { links } from '../app/routes';
  import { updates } from '../app/updates.svelte';
  import Invitation from '../join/Invitation.svelte';
  import LoadFailure from '../parts/LoadFailure.svelte';
  import Message from '../parts/Message.svelte';
  import { homeText } from '../text/chosen';
  import { joinText } from '../text';
  import Doorway from './Doorway.svelte';
  import { Visit } from './visit.svelte';

  const { invite }: { invite: Invite } = $props();
  const visit = new Visit(untrack(() => invite));
  const stage = $derived(visit.stage);

  onMount(() => {
    updates.hold();
    visit.begin();
    return () => visit.end();
  });
</script>

<svelte:window ononline={() => visit.wake()} onpageshow={() => visit.wake()} />
<svelte:document onvisibilitychange={() => visit.wake()} />

{#if stage.name === 'stranger'}
  <Invitation
    code={invite.code}
    onjoin={(name: string, watch: boolean) => visit.join(name, watch)}
    onscreen={() => visit.joinAsScreen()}
  />
{:else if stage.name === 'displaced'}
  <Message title={joinText.displaced.title} advice={joinText.displaced.advice}>
    <button class="button primary" onclick={() => visit.begin()}>{joinText.displaced.reclaim}</button>
    <a class="button quiet" href={links.home}>{homeText.home}</a>
  </Message>
{:else if stage.name === 'broken'}
  <LoadFailure />
{:else}
  <Doorway
    table={stage.name === 'open' ? stage.table : undefined}
    onretry={(watch?: boolean) => visit.retry(watch)}
  />
{/if}
