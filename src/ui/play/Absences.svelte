<!-- @component Says that the table is held up by someone who has gone, and lets the host move it on. -->
<script lang="ts">
  import type { MatchState } from '../../session/state';
  import { getRoom } from '../table/room.svelte';
  import { playText } from '../text/play.en';

  const { match }: { match: MatchState } = $props();
  const room = getRoom();
  const { hosting, connection } = $derived(room.state);
  const seat = $derived(
    match.seats.findIndex(
      ({ awaited, control, presence }) => awaited && control === 'player' && presence === 'away',
    ),
  );
  const absentee = $derived(match.seats[seat]);
</script>

{#if absentee && hosting}
  <div class="card-panel stack" role="status">
    <p>
      {playText.away(absentee.name)}
      {#if connection.status === 'reconnecting'}{playText.hostOffline}{/if}
    </p>
    <button class="button" onclick={() => room.attempt(room.session.cover(seat))}>
      {playText.cover(absentee.name)}
    </button>
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 4px 12px auto;
    gap: 6px;
    max-width: 380px;
    margin-inline: auto;
    padding: 8px 10px 10px;
    border-color: var(--brass);
    box-shadow: var(--shadow);
    font-size: 0.9375rem;
    text-align: center;
  }
</style>
