<!-- @component The lobby's house game, what became of the last proposal, and the way to make another. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { houseGameInUse, membersOf } from '../../session/house/procedure';
  import { cleanText } from '../../session/names';
  import { getRoom } from '../table/room.svelte';
  import { houseText as text } from '../text';
  import InUse from './InUse.svelte';
  import { ProposalDraft } from './proposal-draft';
  import ProposeSheet from './ProposeSheet.svelte';

  const room = getRoom();
  const draft = new ProposalDraft(room.state.lobby.game, room.state.kit.rules.options);
  const { lobby } = $derived(room.state);
  const { house } = $derived(lobby);
  const inUse = $derived(houseGameInUse(lobby));
  const inUseNumber = $derived(inUse?.number);
  const mayPropose = $derived(!house?.open && room.locals.some(({ seated }) => seated));
  const latest = $derived(house?.accepted.at(-1));
  let proposing = $state(false);

  const news = $derived.by(() => {
    if (house?.open) return text.proposal.notice(house.open.by, house.open.name);
    return house?.rejected ? text.rejected(house.rejected) : latest && text.accepted(latest.name);
  });
  let told = untrack(() => news);

  // The lobby is longer than a phone's screen, so a change may happen out of sight.
  $effect(() => {
    if (news === told) return;
    told = news;
    untrack(() => {
      const ownProposal = room.locals.some(({ id }) => id === house?.open?.proposer);
      if (news && !ownProposal) room.toast = { text: news };
      if (!house?.open && !house?.rejected && latest?.name === cleanText(draft.name)) draft.clear();
    });
  });
</script>

{#if inUse || mayPropose || house?.open || house?.rejected}
  <section class="card-panel stack" aria-label={text.title}>
    {#if inUse}
      {#key inUseNumber}<InUse accepted={inUse} />{/key}
    {/if}
    {#if house?.open ?? house?.rejected}<p>{news}</p>{/if}
    {#if house?.open}
      <button class="button" onclick={() => document.getElementById('proposal')?.focus()}>
        {text.proposal.see}
      </button>
    {/if}
    {#if mayPropose}
      {#if !house}<p class="hint">{text.pitch}</p>{/if}
      <button class="button" onclick={() => (proposing = true)}>
        {membersOf(lobby).length > 1 ? text.propose : text.keepAlone}
      </button>
    {/if}
  </section>
{/if}

{#if proposing}<ProposeSheet {draft} onclose={() => (proposing = false)} />{/if}

<style>
  section {
    --gap: 10px;
    padding: 12px 14px;
    overflow-wrap: anywhere;
  }
</style>
