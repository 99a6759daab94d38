<script lang="ts">
  import { links } from '../app/routes';
  import Message from '../parts/Message.svelte';
  import Page from '../parts/Page.svelte';
  import { clubText as text } from '../text';
  import { isolate } from '../text/isolate';
  import Cabinet from './Cabinet.svelte';
  import Ledger from './Ledger.svelte';
  import { loadClub, type Club } from './load';
  import MemberRecord from './MemberRecord.svelte';
  import Profiles from './Profiles.svelte';

  const { id }: { id: string } = $props();
  let club = $state.raw<Club>();
  const member = $derived(club?.people.find(id));

  async function reload(): Promise<void> {
    club = await loadClub();
  }
  void reload();
</script>

{#if club && member}
  <Page title={isolate(member.name)} parent={links.club()}>
    <MemberRecord {club} {member} />
    <Cabinet {club} member={member.id} />
    <Ledger {club} member={member.id} />
    <Profiles {club} {member} onchange={reload} />
  </Page>
{:else if club}
  <Message {...text.member.missing}><a class="button primary" href={links.club()}>{text.title}</a></Message>
{/if}
