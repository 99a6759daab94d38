<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '../../engine/game';
  import { MAX_REASON_LENGTH } from '../../engine/log/schemas';
  import type { MatchState } from '../../session/state';
  import Sheet from '../../widgets/Sheet.svelte';
  import { playedHere } from '../play/viewpoint';
  import { isVacant } from '../seats/choices';
  import { getRoom } from '../table/room.svelte';
  import { tableRulesText } from '../text';

  interface Props {
    match: MatchState;
    /** Whoever most likely holds the device. */
    holder: Seat;
    onclose: () => void;
  }

  const { match, holder, onclose }: Props = $props();
  const text = tableRulesText.dispute;
  const room = getRoom();
  const own = $derived(playedHere(match));
  let from = $state(untrack(() => holder));
  let against: Seat | null = $state(null);
  let reason = $state('');
  let problem: string | undefined = $state();
  const others = $derived(
    match.seats.flatMap((sitter, seat) => (seat === from || isVacant(sitter) ? [] : [seat])),
  );

  async function raise(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const refusal = await room.session.rules.dispute(from, reason, against ?? undefined);
    if (refusal) problem = room.wordsFor(refusal);
    else onclose();
  }
</script>

<Sheet title={text.action} {onclose}>
  <form class="stack" onsubmit={raise}>
    {#if own.length > 1}
      <label class="field">
        <span class="label">{text.from}</span>
        <select class="input" bind:value={from} onchange={() => (against = null)}>
          {#each own as seat (seat)}<option value={seat}>{match.seats[seat]?.name}</option>{/each}
        </select>
      </label>
    {/if}
    <label class="field">
      <span class="label">{text.reason}</span>
      <input class="input" dir="auto" maxlength={MAX_REASON_LENGTH} autocomplete="off" bind:value={reason} />
    </label>
    {#if others.length > 0}
      <label class="field">
        <span class="label">{text.against}</span>
        <select class="input" bind:value={against}>
          <option value={null}>{text.nobody}</option>
          {#each others as seat (seat)}<option value={seat}>{match.seats[seat]?.name}</option>{/each}
        </select>
      </label>
    {/if}
    {#if problem}<p class="error" role="alert">{problem}</p>{/if}
    <p class="hint">{text.effect(match.pace)}</p>
    <button class="button primary">{text.submit}</button>
  </form>
</Sheet>
