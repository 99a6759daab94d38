import { toHex } from '../../crypto/bytes';
import type { Prompt, Seat } from '../../engine/game';
import { moveIn } from '../../engine/log/claims';
import type { Ledger } from '../../engine/log/ledger';
import { cleanName } from '../names';
import type { MatchState, Presence, SeatState } from '../state';
import { describeMotion, giversAt } from './business';
import { changesIn } from './changes';
import type { MatchCopy } from './copy';

const NO_NOTES = {};

export function phaseOf({ audit, ledger, display }: MatchCopy): MatchState['phase'] {
  if (audit.problem) return 'halted';
  if (!audit.replay) return 'outdated';
  if (audit.outcome) return 'over';
  if (ledger.abandoned) return 'abandoned';
  if (ledger.paused) return 'paused';
  return display.frame && ledger.mixed ? 'playing' : 'shuffling';
}

/** The prompts of the frame on show, unless the log has moved past it. */
export function openPrompts(copy: MatchCopy): Prompt[] {
  return copy.settled ? [] : (copy.display.current?.prompts ?? []);
}

/** Whether a seat of this device can still answer, or change its answer to, an open prompt. */
export function isAnswerable({ ledger, outbox }: MatchCopy, prompt: Prompt): boolean {
  const round = ledger.round(prompt.id);
  if (round.closed) return false;
  return prompt.sealed === 'last' || !(outbox.answerTo(prompt) ?? round.commits.has(prompt.seat));
}

/** Where a race has to go round in turn: the racing seat that has waited longest. */
export function nextInRace({ movedAt }: Ledger, prompts: Prompt[]): Seat | undefined {
  const seats = prompts.flatMap(({ seat, race }) => (race ? [seat] : []));
  return seats.sort((first, second) => (movedAt.get(first) ?? 0) - (movedAt.get(second) ?? 0))[0];
}

function describeSeat(copy: MatchCopy, seat: Seat, open: Prompt[], surroundings: Surroundings): SeatState {
  const { ledger, outbox, kit } = copy;
  const { name, person, device, control, owner, role = 'player' } = ledger.roster.sitter(seat);
  const mine = copy.seats.includes(seat);
  const prompts = open.filter((prompt) => prompt.seat === seat);
  const opening = prompts.map((prompt) => outbox.answerTo(prompt)).find(Boolean);

  // Bots choose as a round closes, so nobody ever waits for them.
  const hasSealed = (prompt: Prompt): boolean =>
    control !== 'player' ||
    ledger.round(prompt.id).commits.has(seat) ||
    outbox.answerTo(prompt) !== undefined;
  const owes = (prompt: Prompt): boolean => {
    if (!prompt.sealed) return !prompt.optional;
    const round = ledger.round(prompt.id);
    return round.closed ? round.lacks(seat) : !prompt.optional && !hasSealed(prompt);
  };
  const owesNonce =
    !copy.settled &&
    !ledger.mixed &&
    !!device &&
    ledger.roster.playingGuests.includes(device) &&
    !ledger.chain?.nonces.has(device);
  const answerable = prompts.filter((prompt) => isAnswerable(copy, prompt));
  const mayAct = mine && control === 'player' && !ledger.paused;

  return {
    name: cleanName(name),
    person,
    mine,
    role,
    control,
    device,
    owner: owner && cleanName(owner.name),
    presence: device ? (surroundings.presence[device] ?? 'away') : 'here',
    awaited: owesNonce || prompts.some(owes),
    sealed: prompts.some((prompt) => prompt.sealed && hasSealed(prompt)),
    prompt: mayAct ? (answerable.find(({ optional }) => !optional) ?? answerable[0]) : undefined,
    notes: mine ? copy.desk.readBy(seat) : NO_NOTES,
    sent: opening && kit && moveIn(opening, kit.rules.move),
    deadline: surroundings.deadlines.get(seat),
  };
}

export interface Surroundings {
  presence: Record<string, Presence>;
  deadlines: Map<Seat, number>;
  motionDeadline: number | undefined;
  earlierMatches: number;
}

/** A match as the screen needs it. */
export function describeMatch(
  copy: MatchCopy,
  liveOptions: MatchState['options'],
  surroundings: Surroundings,
): MatchState {
  const {
    audit,
    ledger,
    display: { frame },
  } = copy;
  const open = openPrompts(copy);
  const seats = ledger.roster.sitters.map((_, seat) => describeSeat(copy, seat, open, surroundings));
  // Who takes a shared device first goes round, from round to round and match to match, since it can matter.
  const first = (surroundings.earlierMatches + ledger.roundsResolved) % Math.max(1, copy.seats.length);
  const inTurn = [...copy.seats.slice(first), ...copy.seats.slice(0, first)];
  const asked = inTurn.flatMap((seat) =>
    seats[seat]?.control === 'player' ? open.filter((prompt) => prompt.seat === seat) : [],
  );
  const racer = nextInRace(ledger, asked);
  const queue = inTurn.filter((seat) => {
    const { prompt, sent } = seats[seat] ?? {};
    return prompt && !prompt.optional && !sent && (!prompt.race || seat === racer);
  });
  return {
    id: copy.id,
    phase: phaseOf(copy),
    awaitsReplacement: ledger.awaitsReplacement,
    stakes: ledger.stakes,
    motion: describeMotion(copy, surroundings.motionDeadline),
    decided: [...ledger.minutes.decided],
    givers: giversAt(copy),
    ending: ledger.ending,
    pace: ledger.start.pace,
    dealt: ledger.start.dealt,
    options: liveOptions,
    seats,
    step: frame?.step ?? 0,
    // A seat that has gone to someone else takes its cards with it.
    sights: frame?.sights.filter(({ viewer }) => viewer === null || copy.seats.includes(viewer)) ?? [],
    queue,
    scores: frame?.scores ?? [],
    outcome: audit.outcome,
    verdict: audit.verdict,
    changes: changesIn(ledger),
    undone: copy.undone,
    entries: ledger.lines.length,
    head: toHex(ledger.head.hash),
  };
}
