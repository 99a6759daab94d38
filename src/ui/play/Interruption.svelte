<!-- @component Lies over the board of a match that is not going on, and says why. -->
<script lang="ts">
  import type { MatchState } from '../../session/state';
  import { router } from '../app/router.svelte';
  import { links } from '../app/routes';
  import Findings from '../fairness/Findings.svelte';
  import SeatsSheet from '../seats/SeatsSheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import DisputePanel from '../table-rules/DisputePanel.svelte';
  import { fairnessText, playText, tableRulesText } from '../text';

  const { match, phase }: { match: MatchState; phase: 'paused' | 'abandoned' | 'halted' | 'outdated' } =
    $props();
  const room = getRoom();
  const vacancy = $derived(phase === 'paused' && match.awaitsReplacement);
  const { label, explanation } = $derived(fairnessText.standing('broken', match.dealt));
  const { title, advice } = $derived(
    phase === 'halted'
      ? { title: label, advice: explanation }
      : match.ending
        ? tableRulesText.endings[match.ending]
        : playText.interruptions[vacancy ? 'vacancy' : phase],
  );
  let seating = $state(false);
</script>

<div class="shade">
  <section
    class={['card-panel stack', { halted: phase === 'halted' }]}
    role={match.motion?.dispute ? 'group' : 'alert'}
  >
    {#if match.motion?.dispute}
      <DisputePanel {match} motion={match.motion} dispute={match.motion.dispute} />
    {:else}
      <h2>{title}</h2>
      {#if phase === 'halted'}
        <Findings verdict={match.verdict} names={match.seats.map(({ name }) => name)} />
      {/if}
      <p>{advice}</p>
      {#if room.state.hosting && phase === 'paused'}
        {#if vacancy && room.online}
          <button class="button" onclick={() => (seating = true)}>{playText.chooseReplacement}</button>
        {/if}
        <button class="button primary" onclick={() => room.attempt(room.session.pause(false))}>
          {vacancy ? playText.resumeWithBot : playText.resume}
        </button>
      {:else if room.state.hosting}
        <button class="button primary" onclick={() => room.attempt(room.session.toLobby())}>
          {playText.toLobby}
        </button>
      {:else if phase !== 'paused'}
        <button class="button" onclick={() => router.leave(links.home)}>{playText.home}</button>
      {/if}
    {/if}
  </section>
</div>

{#if seating}<SeatsSheet {match} onclose={() => (seating = false)} />{/if}

<style>
  .shade {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: safe center;
    padding: 16px;
    overflow-y: auto;
    background: rgb(0 0 0 / 40%);
  }

  section {
    width: min(100%, 360px);
    padding: 20px;
    box-shadow: var(--shadow);
    text-align: center;
  }

  .halted {
    border: 3px solid var(--bad);
  }

  .halted h2 {
    color: var(--bad);
  }
</style>
