<!-- @component Tells the host that the table is held up by someone who has gone, and offers ways to move on. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import type { MatchState } from '../../session/state';
  import { getRoom } from '../table/room.svelte';
  import { seatsText as text } from '../text';
  import Notice from './Notice.svelte';
  import SeatSheet from './SeatSheet.svelte';

  const { match }: { match: MatchState } = $props();
  const room = getRoom();
  /** The seats that the host has chosen to wait for, each until its player is back. */
  let waitedFor: Seat[] = $state.raw([]);
  let giving: Seat | undefined = $state();

  const seat = $derived(
    match.seats.findIndex(
      ({ awaited, control, presence }, place) =>
        awaited && control === 'player' && presence === 'away' && !waitedFor.includes(place),
    ),
  );
  const absentee = $derived(match.seats[seat]);

  $effect(() => {
    const stillGone = waitedFor.filter((place) => match.seats[place]?.presence !== 'here');
    if (stillGone.length < waitedFor.length) waitedFor = stillGone;
  });
</script>

{#if absentee}
  <Notice>
    <p>
      <strong>{text.away(absentee.name)}</strong>
      {#if room.state.connection.status === 'reconnecting'}{text.hostOffline}{/if}
      {#if 'clerk' in room.state.kit.rules}{text.secretLost}{/if}
    </p>
    <div class="actions">
      <button class="button" onclick={() => (waitedFor = [...waitedFor, seat])}>{text.wait}</button>
      <button class="button" onclick={() => room.attempt(room.session.cover(seat))}>
        {text.cover(absentee.name)}
      </button>
      {#if room.watchers.length > 0}
        <button class="button" onclick={() => (giving = seat)}>{text.give}</button>
      {/if}
    </div>
  </Notice>
{/if}
{#if giving !== undefined}<SeatSheet {match} seat={giving} onclose={() => (giving = undefined)} />{/if}
