<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import HandHelping from '@lucide/svelte/icons/hand-helping';
  import House from '@lucide/svelte/icons/house';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Scale from '@lucide/svelte/icons/scale';
  import Users from '@lucide/svelte/icons/users';
  import type { Seat } from '../../engine/game';
  import type { Answer, MatchState } from '../../session/state';
  import Sheet from '../../widgets/Sheet.svelte';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import { isLive } from '../fairness/standing';
  import HintSwitch from '../lobby/HintSwitch.svelte';
  import InvitePanel from '../lobby/InvitePanel.svelte';
  import OptionRow from '../lobby/OptionRow.svelte';
  import ConfirmSheet from '../parts/ConfirmSheet.svelte';
  import ScreenRows from '../screen/ScreenRows.svelte';
  import { isVacant } from '../seats/choices';
  import OwnSwitches from '../seats/OwnSwitches.svelte';
  import SeatsSheet from '../seats/SeatsSheet.svelte';
  import Comfort from '../settings/Comfort.svelte';
  import QuitButton from '../table/QuitButton.svelte';
  import { getRoom } from '../table/room.svelte';
  import MoribundSheet from '../table-rules/MoribundSheet.svelte';
  import TableRulesSheet from '../table-rules/TableRulesSheet.svelte';
  import { playText as text, seatsText, stakesText, tableRulesText } from '../text';
  import type { Curtain } from './curtain.svelte';

  const { match, curtain, onclose }: { match: MatchState; curtain: Curtain; onclose: () => void } = $props();
  const viewer = $derived(curtain.viewer);
  const room = getRoom();
  const { hosting, kit } = $derived(room.state);
  const live = $derived(isLive(match));
  const paused = $derived(match.phase === 'paused');
  const liveOptions = $derived(Object.entries(kit.rules.options).filter(([, field]) => field.live));
  // The seat is fixed when the question is asked, in case the device's turn moves on meanwhile.
  let confirming: 'end' | 'moribund' | Seat | undefined = $state();
  let seating = $state(false);
  let ruling = $state(false);
  const othersPlay = $derived(
    match.seats.some((seat) => !seat.mine && !isVacant(seat) && seat.role === 'player'),
  );

  function finish(answer: Answer): void {
    void room.attempt(answer);
    onclose();
  }

  function passTo(seat: Seat): void {
    curtain.passTo(seat);
    onclose();
  }

  function giveUp(): void {
    if (typeof confirming === 'number') void room.attempt(room.session.leaveSeat(confirming));
  }
</script>

{#if seating && hosting && live}
  <SeatsSheet {match} {onclose} />
{:else if ruling}
  <TableRulesSheet {match} {viewer} {onclose} />
{:else if confirming === 'moribund'}
  <MoribundSheet {match} {onclose} />
{:else if confirming === 'end'}
  <ConfirmSheet {...text.end} onconfirm={() => room.attempt(room.session.toLobby())} {onclose}>
    {#if othersPlay && !match.motion}
      <button class="button primary" onclick={() => (confirming = 'moribund')}>
        {tableRulesText.moribund.instead}
      </button>
    {/if}
  </ConfirmSheet>
{:else if confirming !== undefined}
  <ConfirmSheet {...text.giveUp} detail={room.text.leaving} onconfirm={giveUp} {onclose} />
{:else}
  <Sheet title={room.gameName} {onclose}>
    <div class="stack">
      <div class="card-panel rows">
        {#each curtain.bystanders as seat (seat)}
          <button class="row" onclick={() => passTo(seat)}>
            <HandHelping size={20} />
            <span class="grow">
              <span class="label">{text.curtain.passTo(match.seats[seat]?.name ?? '')}</span>
              <span class="hint">{text.curtain.outOfTurn}</span>
            </span>
          </button>
        {/each}
        {#if hosting && live && !match.motion?.dispute}
          <button class="row label" onclick={() => finish(room.session.pause(!paused))}>
            {#if paused}<Play size={20} />{text.resume}{:else}<Pause size={20} />{text.pause}{/if}
          </button>
        {/if}
        {#if room.online}<ScreenRows />{/if}
        {#if live}<OwnSwitches {match} />{/if}
        {#if live && hosting}<HintSwitch />{/if}
        {#if hosting && live && (room.online || room.watchers.length > 0)}
          <button class="row" onclick={() => (seating = true)}>
            <Users size={20} />
            <span class="grow">
              <span class="label">{seatsText.title}</span>
              <span class="hint">{seatsText.menuHint}</span>
            </span>
          </button>
        {/if}
        {#if live}
          <button class="row" onclick={() => (ruling = true)}>
            <Scale size={20} />
            <span class="grow">
              <span class="label">{tableRulesText.title}</span>
              <span class="hint">{stakesText.gist(match.stakes) || tableRulesText.menuHint}</span>
            </span>
          </button>
        {/if}
        <button class="row" onclick={() => router.leave(links.home)}>
          <House size={20} />
          <span class="grow">
            <span class="label">{text.home}</span>
            {#if live}<span class="hint">
                {hosting && room.online ? text.hostHomeHint : text.homeHint}
              </span>{/if}
          </span>
        </button>
        {#if live && viewer !== null}
          <button class="row label drastic" onclick={() => (confirming = viewer)}>
            <LogOut size={20} />{text.giveUp.action}
          </button>
        {/if}
        {#if live && hosting}
          <button class="row label drastic" onclick={() => (confirming = 'end')}>
            <Flag size={20} />{text.end.action}
          </button>
        {/if}
      </div>
      {#if live && liveOptions.length > 0}
        <div class="card-panel rows">
          {#each liveOptions as [name, field] (name)}
            <OptionRow {name} {field} value={match.options[name] ?? field.initial} />
          {/each}
        </div>
      {/if}
      <Comfort />
      {#if room.online}<div class="felt invite"><InvitePanel /></div>{/if}
      {#if !live || room.online}<QuitButton />{/if}
    </div>
  </Sheet>
{/if}

<style>
  .grow {
    display: grid;
  }

  .drastic {
    color: var(--bad);
  }

  .invite {
    padding: 14px;
    border-radius: var(--radius);
  }
</style>
