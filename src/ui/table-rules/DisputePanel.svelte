<!-- @component An open dispute, with whatever part this device's people have in settling it. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import type { Dispute } from '../../engine/log/motion';
  import { REMEDIES, type Remedy } from '../../engine/log/schemas';
  import type { MatchState, MotionState } from '../../session/state';
  import Sheet from '../../widgets/Sheet.svelte';
  import { getRoom } from '../table/room.svelte';
  import { tableRulesText } from '../text';
  import Pick from './Pick.svelte';
  import TimeLeft from './TimeLeft.svelte';

  const { match, motion, dispute }: { match: MatchState; motion: MotionState; dispute: Dispute } = $props();
  const text = tableRulesText.dispute;
  const room = getRoom();
  const { rules } = room.session;
  const { hosting, me, lobby, presence } = $derived(room.state);
  const { entry, arbiter, voters } = $derived(motion);
  const nameOf = (seat: Seat | undefined): string | undefined => match.seats[seat ?? -1]?.name;

  const shared = $derived(room.locals.length > 1);
  const awaited = $derived(voters.flatMap(({ seat, vote }) => (vote ? [] : [seat])));
  const voter = $derived(awaited.find((seat) => match.seats[seat]?.mine));
  const remedies = $derived(
    REMEDIES.filter((remedy) => remedy !== 'exhibition' || match.stakes.occasion === 'regular'),
  );
  const candidates = $derived.by(() => {
    if (!hosting || arbiter || awaited.length < voters.length) return [];
    const parties = [dispute.seat, dispute.against].map((seat) => match.seats[seat ?? -1]?.person);
    return lobby.people.filter(
      ({ id, device }) => device && presence[device] === 'here' && !parties.includes(id),
    );
  });
  let appointing = $state(false);

  function appoint(person: string): void {
    appointing = false;
    void room.attempt(rules.appoint(entry, person));
  }
</script>

{#snippet ballot(action: string, onpick: (remedy: Remedy) => void)}
  <Pick
    label={action}
    values={remedies}
    nameOf={(remedy: Remedy) => text.remedies[remedy]}
    {action}
    {onpick}
  />
{/snippet}

<div class="stack" data-testid="dispute">
  <h2>{text.title(nameOf(dispute.seat) ?? '', nameOf(dispute.against))}</h2>
  <p><q dir="auto">{dispute.reason}</q></p>
  <p class="hint">
    {arbiter
      ? text.arbiterIs(arbiter.name)
      : `${text.awaited(awaited.map((seat) => nameOf(seat) ?? ''))} ${text.majority}`}
    <TimeLeft deadline={motion.deadline} />
  </p>
  {#if arbiter?.device === me}
    {@render ballot(
      shared ? text.ruleAs(arbiter.name) : text.rule,
      (remedy) => void room.attempt(rules.rule(entry, remedy)),
    )}
  {:else if voter !== undefined}
    <!-- Afresh for each voter, so that one's choice is not left picked for the next. -->
    {#key voter}
      {@render ballot(
        shared ? text.voteAs(nameOf(voter) ?? '') : text.vote,
        (remedy) => void room.attempt(rules.vote(voter, entry, remedy)),
      )}
    {/key}
  {/if}
  <div class="actions">
    {#if candidates.length > 0}
      <button class="button" onclick={() => (appointing = true)}>{text.appoint}</button>
    {/if}
    {#if match.seats[dispute.seat]?.mine}
      <button class="button" onclick={() => room.attempt(rules.withdraw(dispute.seat, entry))}>
        {text.withdraw}
      </button>
    {/if}
  </div>
</div>

{#if appointing && candidates.length > 0}
  <Sheet title={text.appoint} onclose={() => (appointing = false)}>
    <div class="stack">
      <p class="hint">{text.appointHint}</p>
      <Pick
        label={text.appoint}
        values={candidates.map(({ id }) => id)}
        nameOf={(person: string) => candidates.find(({ id }) => id === person)?.name ?? ''}
        action={text.appointNow}
        onpick={appoint}
      />
    </div>
  </Sheet>
{/if}

<style>
  div {
    --gap: 8px;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.25rem;
  }

  .actions:not(:has(button)) {
    display: none;
  }

  .actions .button {
    padding-inline: 8px;
  }
</style>
