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
  const awaited = $derived(own.filter(({ vote }) => !vote).map(({ seat }) => seat));
  let picked: Seat | undefined = $state();
  const voter = $derived(awaited.find((seat) => seat === picked) ?? awaited[0]);
  const objections = $derived(voters.filter(({ vote }) => vote === 'playOn').length);

  function answer({ detail }: MouseEvent, vote: 'playOn' | 'end'): void {
    // The second tap of a double tap would answer for the next player.
    if (voter !== undefined && (detail < 2 || own.length === 1))
      void room.attempt(rules.vote(voter, entry, vote));
  }
</script>

<p>
  <strong>{text.title}</strong>
  {text.threat(Math.max(1, objectionsNeeded - objections), objections > 0)}
  <TimeLeft deadline={motion.deadline} />
</p>
<div class="actions">
  {#if voter !== undefined}
    {#if own.length > 1}
      <select class="input" aria-label={text.who} bind:value={() => voter, (seat) => (picked = seat)}>
        {#each own as { seat, vote } (seat)}
          <option value={seat} disabled={vote !== undefined}>
            {match.seats[seat]?.name}{vote ? ` · ${vote === 'playOn' ? text.objected : text.agreed}` : ''}
          </option>
        {/each}
      </select>
    {/if}
    <button class="button" onclick={(event) => answer(event, 'playOn')}>{text.object}</button>
    <button class="button" onclick={(event) => answer(event, 'end')}>{text.agree}</button>
  {/if}
  {#if room.state.hosting}
    <button class="button" onclick={() => room.attempt(rules.recallMoribund(entry))}>{text.recall}</button>
  {/if}
  {@render children?.()}
</div>

<style>
  select.input {
    width: auto;
    max-width: 100%;
    min-height: var(--target);
  }

  .actions :global(.button) {
    padding-inline: 10px;
  }
</style>
