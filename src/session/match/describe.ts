import { toHex } from '../../crypto/bytes';
import type { Prompt, Seat } from '../../engine/game';
import { moveIn } from '../../engine/log/claims';
import { cleanName } from '../names';
import type { MatchState, Presence, SeatState } from '../state';
import type { MatchCopy } from './copy';

export function phaseOf({ audit, ledger, frame }: MatchCopy): MatchState['phase'] {
  if (audit.problem) return 'halted';
  if (!audit.replay) return 'outdated';
  if (audit.outcome) return 'over';
  if (ledger.abandoned) return 'abandoned';
  if (ledger.paused) return 'paused';
  return frame && ledger.mixed ? 'playing' : 'shuffling';
}

/** The prompts of the frame on show, unless the log has moved past it. */
export function openPrompts(copy: MatchCopy): Prompt[] {
  return !copy.settled && copy.frame?.step === copy.ledger.lastStep ? copy.frame.prompts : [];
}

/** Whether a seat of this device can still answer, or change its answer to, an open prompt. */
export function isAnswerable({ ledger, outbox }: MatchCopy, prompt: Prompt): boolean {
  const round = ledger.round(prompt.id);
  if (round.closed) return false;
  return prompt.sealed === 'last' || !(outbox.answerTo(prompt) ?? round.commits.has(prompt.seat));
}

function describeSeat(copy: MatchCopy, seat: Seat, surroundings: Surroundings): SeatState {
  const { ledger, outbox, kit } = copy;
  const { name, person, device, control } = ledger.roster.sitter(seat);
  const mine = copy.seats.includes(seat);
  const prompts = openPrompts(copy).filter((prompt) => prompt.seat === seat);
  const opening = prompts.map((prompt) => outbox.answerTo(prompt)).find(Boolean);

  // Bots choose as a round closes, so nobody ever waits for them.
  const hasSealed = (prompt: Prompt): boolean =>
    control !== 'player' ||
    ledger.round(prompt.id).commits.has(seat) ||
    outbox.answerTo(prompt) !== undefined;
  const owes = (prompt: Prompt): boolean => {
    if (!prompt.sealed) return !prompt.optional;
    const round = ledger.round(prompt.id);
    return round.closed
      ? round.commits.has(seat) && !round.openings.has(seat)
      : !prompt.optional && !hasSealed(prompt);
  };
  const owesNonce =
    !copy.settled &&
    !ledger.mixed &&
    !!device &&
    ledger.roster.guests.includes(device) &&
    !ledger.chain?.nonces.has(device);
  const mayAct = mine && control === 'player' && !ledger.paused;

  return {
    name: cleanName(name),
    person,
    mine,
    control,
    presence: device ? (surroundings.presence[device] ?? 'away') : 'here',
    awaited: owesNonce || prompts.some(owes),
    sealed: prompts.some((prompt) => prompt.sealed && hasSealed(prompt)),
    prompt: mayAct ? prompts.find((prompt) => isAnswerable(copy, prompt)) : undefined,
    sent: opening && kit && moveIn(opening, kit.rules.move),
    deadline: surroundings.deadlines.get(seat),
  };
}

export interface Surroundings {
  presence: Record<string, Presence>;
  deadlines: Map<Seat, number>;
}

/** A match as the screen needs it. */
export function describeMatch(
  copy: MatchCopy,
  liveOptions: MatchState['options'],
  surroundings: Surroundings,
): MatchState {
  const { audit, ledger, frame } = copy;
  const seats = ledger.roster.sitters.map((_, seat) => describeSeat(copy, seat, surroundings));
  // Who takes a shared device first goes round, since entering last is a small advantage.
  const first = ledger.roundsResolved % Math.max(1, copy.seats.length);
  const queue = [...copy.seats.slice(first), ...copy.seats.slice(0, first)].filter((seat) => {
    const { prompt, sent } = seats[seat] ?? {};
    return prompt && !prompt.optional && !sent;
  });
  return {
    id: copy.id,
    phase: phaseOf(copy),
    dealt: ledger.start.dealt,
    options: liveOptions,
    seats,
    step: frame?.step ?? 0,
    sights: frame?.sights ?? [],
    queue,
    scores: frame?.scores ?? [],
    outcome: audit.outcome,
    verdict: audit.verdict,
    entries: ledger.lines.length,
    head: toHex(ledger.head.hash),
  };
}
