<!-- @component The stakes of the match in play, and what this device's people can do under the table rules. -->
<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Ticket from '@lucide/svelte/icons/ticket';
  import type { Component } from 'svelte';
  import type { Seat, Viewer } from '../../engine/game';
  import { MAX_STAKE } from '../../engine/stakes';
  import type { MatchState } from '../../session/state';
  import Sheet from '../../widgets/Sheet.svelte';
  import { isLive } from '../fairness/standing';
  import NumberOption from '../lobby/NumberOption.svelte';
  import StakesList from '../lobby/StakesList.svelte';
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import { playedHere } from '../play/viewpoint';
  import { getRoom } from '../table/room.svelte';
  import { stakesText, tableRulesText as text } from '../text';
  import AwardRow from './AwardRow.svelte';
  import DisputeSheet from './DisputeSheet.svelte';
  import MoribundSheet from './MoribundSheet.svelte';
  import MoribundVote from './MoribundVote.svelte';
  import Pick from './Pick.svelte';

  type Act = 'dispute' | 'award' | 'exhibition' | 'moribund';

  const { match, viewer, onclose }: { match: MatchState; viewer: Viewer; onclose: () => void } = $props();
  const room = getRoom();
  const { rules } = room.session;
  const { hosting, kit } = $derived(room.state);
  const { stakes, motion, seats } = $derived(match);
  const live = $derived(isLive(match));
  const restakes = $derived(live && hosting && stakes.occasion === 'regular');
  const holder = $derived(viewer ?? playedHere(match)[0]);
  const giver = $derived(match.givers.find(({ recipients }) => recipients.length > 0));
  let act: Act | undefined = $state();

  function award(to: Seat): void {
    void room.attempt(rules.award(giver?.seat, to));
    onclose();
  }
</script>

{#snippet row(chosen: Act, Icon: Component<{ size: number }>)}
  <button class="row" onclick={() => (act = chosen)}>
    <Icon size={20} />
    <span class="grow">
      <span class="label">{text[chosen].action}</span>
      <span class="hint">{text[chosen].hint}</span>
    </span>
  </button>
{/snippet}

{#if act === 'dispute' && holder !== undefined}
  <DisputeSheet {match} {holder} {onclose} />
{:else if act === 'moribund'}
  <MoribundSheet {match} {onclose} />
{:else if act === 'exhibition'}
  {const { question, detail, action } = text.exhibition}
  <ConfirmSheet
    {question}
    {detail}
    {action}
    onconfirm={() => room.attempt(rules.stake({ occasion: 'exhibition' }))}
    {onclose}
  />
{:else if act === 'award' && giver}
  <Sheet title={text.award.action} {onclose}>
    <div class="stack">
      <p class="hint">{text.award.detail}</p>
      <Pick
        label={text.award.to}
        values={giver.recipients}
        nameOf={(seat: Seat) => seats[seat]?.name ?? ''}
        action={text.award.submit}
        onpick={award}
      />
    </div>
  </Sheet>
{:else}
  <Sheet title={text.title} {onclose}>
    <div class="stack">
      {#if motion && !motion.dispute}<div class="card-panel stack setting">
          <MoribundVote {match} {motion} />
        </div>{/if}
      <StakesList {stakes} />
      {#if stakes.duel}<p class="hint">{text.challenges(seats[0]?.name ?? '')}</p>{/if}
      <div class="card-panel rows acts">
        {#if live && !motion && holder !== undefined}{@render row('dispute', Gavel)}{/if}
        {#if live && giver}<AwardRow {match} onclick={() => (act = 'award')} />{/if}
        {#if restakes}{@render row('exhibition', Ticket)}{/if}
        {#if live && hosting && !motion}{@render row('moribund', Hourglass)}{/if}
        {#if restakes && kit.about.wager === 'prize'}
          <NumberOption
            label={stakesText.wagers.prize.label}
            field={{ kind: 'integer', initial: 0, min: 0, max: MAX_STAKE }}
            value={stakes.prize}
            onchange={(prize: number) => room.attempt(rules.stake({ prize }))}
          />
        {/if}
      </div>
    </div>
  </Sheet>
{/if}

<style>
  .grow {
    display: grid;
  }

  .acts:not(:has(:global(button))) {
    display: none;
  }
</style>
