<!-- @component What the table has to say during a match. It keeps to the top, clear of the hand. -->
<script lang="ts">
  import type { MatchState } from '../../session/state';
  import { isLive } from '../fairness/standing';
  import { getRoom } from '../table/room.svelte';
  import MoribundNotice from '../table-rules/MoribundNotice.svelte';
  import Absence from './Absence.svelte';
  import News from './News.svelte';
  import SilentHost from './SilentHost.svelte';

  const { match }: { match: MatchState } = $props();
  const room = getRoom();
  const { hosting, connection } = $derived(room.state);
</script>

<div class="stack">
  <MoribundNotice {match} />
  {#if hosting && (match.phase === 'playing' || match.phase === 'shuffling')}
    <Absence {match} />
  {:else if !hosting && isLive(match) && connection.status === 'reconnecting'}
    <SilentHost {match} />
  {/if}
  <News {match} />
</div>

<style>
  div {
    position: absolute;
    inset: 0 0 auto;
    gap: 6px;
    max-width: 27.5rem;
    max-height: 56%;
    margin-inline: auto;
    padding: 4px 12px 12px;
    overflow-y: auto;
    pointer-events: none;
  }

  /* A sheet that a notice opens lies inside this box. */
  div :global(dialog) {
    pointer-events: auto;
  }
</style>
