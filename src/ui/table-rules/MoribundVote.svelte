<!-- @component The host's declaration that the match is moribund, and the answers of this device's players. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../engine/game';
  import type { MatchState, MotionState } from '../../session/state';
  import { getRoom } from '../table/room.svelte';
  import { tableRulesText } from '../text';
  import TimeLeft from './TimeLeft.svelte';

  interface Props {
    match: MatchState;
    motion: MotionState;
    /** One more button. */
    children?: Snippet;
  }

  const { match, motion, children }: Props = $props();
  const text = tableRulesText.moribund;
  const room = getRoom();
  const { rules } = room.session;
  const { entry, voters, objectionsNeeded } = $derived(motion);
  const own = $derived(voters.filter(({ seat }) => match.seats[seat]?.mine));
  const sole = $derived(own.length === 1 ? own[0] : undefined);
  const objections = $derived(voters.filter(({ vote }) => vote === 'playOn').length);
</script>

<p>
  <strong>{text.title}</strong>
  {text.threat(Math.max(1, objectionsNeeded - objections), objections > 0)}
  <TimeLeft deadline={motion.deadline} />
</p>
{#snippet answers(seat: Seat)}
  <button class="button" onclick={() => room.attempt(rules.vote(seat, entry, 'playOn'))}>
    {text.object}
  </button>
  <button class="button" onclick={() => room.attempt(rules.vote(seat, entry, 'end'))}>{text.agree}</button>
{/snippet}

{#each sole ? [] : own as { seat, vote } (seat)}
  <div class="answer" role="group" aria-label={match.seats[seat]?.name}>
    <bdi class="clip grow label">{match.seats[seat]?.name}</bdi>
    {#if vote}
      <span class="hint">{vote === 'playOn' ? text.objected : text.agreed}</span>
    {:else}
      {@render answers(seat)}
    {/if}
  </div>
{/each}
<div class="actions">
  {#if sole && !sole.vote}{@render answers(sole.seat)}{/if}
  {#if room.state.hosting}
    <button class="button" onclick={() => room.attempt(rules.recallMoribund(entry))}>{text.recall}</button>
  {/if}
  {@render children?.()}
</div>

<style>
  /* An answer keeps its row's height, so that the next player's buttons don't slide under the finger. */
  .answer {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: var(--target);
  }

  bdi {
    text-align: start;
  }

  .answer .button {
    padding-inline: 10px;
  }
</style>
