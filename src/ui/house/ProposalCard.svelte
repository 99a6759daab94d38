<!-- @component The proposal before the table, and what the people on this device can do about it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { endorsementsNeeded, endorsersOf, membersOf } from '../../session/house/procedure';
  import type { HouseAct, Proposal } from '../../session/house/schemas';
  import { getRoom } from '../table/room.svelte';
  import { houseText } from '../text';
  import SettingList from './SettingList.svelte';
  import { settingsOf } from './settings';
  import VetoSheet from './VetoSheet.svelte';

  const { proposal }: { proposal: Proposal } = $props();
  const text = houseText.proposal;
  const room = getRoom();
  const { lobby, kit, hosting } = $derived(room.state);
  const { number, proposer, endorsers } = $derived(proposal);
  const locals = $derived(room.locals.filter(({ seated }) => seated));
  const undecided = $derived(locals.filter(({ id }) => id !== proposer && !endorsers.includes(id)));
  const mine = $derived(locals.some(({ id }) => id === proposer));
  const names = $derived(endorsersOf(lobby, proposal).map(({ name }) => name));
  let vetoing = $state(false);

  function act(wish: HouseAct): void {
    void room.edit({ type: 'house', act: wish });
  }

  /** The proposer is at the foot of the lobby, and the card at its head. */
  function showToProposer(card: HTMLElement): void {
    if (untrack(() => mine)) card.scrollIntoView({ block: 'center' });
  }
</script>

<section
  id="proposal"
  tabindex="-1"
  class="card-panel stack"
  aria-label={text.label}
  {@attach showToProposer}
>
  <header>
    <p class="hint">{text.by(proposal.by)}</p>
    <h2 class="section-title"><bdi>{proposal.name}</bdi></h2>
  </header>
  <SettingList settings={settingsOf(proposal.options, kit.rules.options, room.text.options)} />
  <p class="hint" role="status">{text.tally(names, endorsementsNeeded(membersOf(lobby).length))}</p>
  <div class="actions">
    {#each undecided as { id, name } (id)}
      <button class="button primary" onclick={() => act({ type: 'endorse', proposal: number, person: id })}>
        {locals.length > 1 ? text.endorseAs(name) : text.endorse}
      </button>
    {/each}
    {#if mine}
      <button class="button" onclick={() => act({ type: 'withdraw', proposal: number })}>
        {text.withdraw}
      </button>
    {/if}
    {#if hosting && room.locals[0]?.id !== proposer}
      <button class="button" onclick={() => (vetoing = true)}>{text.veto}</button>
    {/if}
  </div>
</section>

{#if vetoing}<VetoSheet {proposal} onclose={() => (vetoing = false)} />{/if}

<style>
  section.card-panel {
    --gap: 8px;
    padding: 12px 14px;
    border-color: var(--brass);
  }

  h2 {
    overflow-wrap: anywhere;
  }
</style>
