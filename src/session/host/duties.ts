import type { Identity } from '../../crypto/identity';
import type { Prompt, Seat, Tagged } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import { newOpening } from '../../engine/log/claims';
import type { Draft } from '../../engine/log/entries';
import type { Ledger } from '../../engine/log/ledger';
import type { Round } from '../../engine/log/round';
import { withoutText } from '../../engine/notes';
import { sameOptions } from '../../engine/options';
import type { Play } from '../../engine/play';
import type { Lobby } from '../lobby';
import type { MatchCopy } from '../match/copy';
import { sharesOf } from '../match/parcels';
import { currentLink } from '../match/scribe';
import type { Presence } from '../state';
import type { Clocks, Question } from './clocks';
import { raceTime } from './race';
import { replacementDuty } from './replacement';
import { seatRecordDue, seatStepDue } from './seat-duties';

/** An entry that the referee owes the table, and the time from which it is due. */
export interface Duty {
  at: number;
  /** The prompts that bots must have their answers to before it can be drafted. */
  bots?: Prompt[];
  draft: () => Draft | Promise<Draft>;
}

export interface Situation {
  identity: Identity;
  copy: MatchCopy;
  kit: GameKit;
  play: Play;
  clocks: Clocks;
  /** It has the options that the host has chosen and those who would join, which the match may not have yet. */
  lobby: Lobby;
  presenceOf: (device: string) => Presence;
  /** When people have had time to take in the last step, and when a bot has also had time to think. */
  dealAt: number;
  botAt: number;
  /** When a spare that could be opened would have come, since the last entry. */
  sparesAt: number;
  tempo: number;
  /** When a seat last moved in this hand, or else when the hand began. */
  movedAt: (seat: Seat) => number;
  /** The answer to one of a duty's `bots`. */
  botMove: (seat: Seat) => Tagged;
}

/** A seat's own device can read its notes, so on autoplay that gets the first chance to answer. */
const CLERK_TIME = 3000;
const AT_ONCE = 0;
const atOnce = (draft: Duty['draft']): Duty => ({ at: AT_ONCE, draft });

export const spareName = (seat: Seat, prompt: string): string => `${seat}/${prompt}`;

/** Whether the chain is fit for the next step: it has the nonces that it needs, and that of everyone awake. */
export function isShuffled({ copy: { ledger }, presenceOf }: Situation): boolean {
  const { chain, hand, roster } = ledger;
  if (hand) return true;
  if (!chain || chain.spent || !ledger.mixed) return false;
  return (
    !chain.takesNonces ||
    roster.guests.every((guest) => chain.nonces.has(guest) || presenceOf(guest) !== 'here')
  );
}

function lacksEscrow({ start, roster: { guests }, escrow }: Ledger): boolean {
  const hasShare = (guest: string): boolean => !!escrow?.shares.some(({ device }) => device === guest);
  return start.dealt && guests.length >= 2 && !guests.every(hasShare);
}

/** The earliest thing that the referee must do unasked. */
export function nextDuty(situation: Situation): Duty | undefined {
  const { identity, copy, play, lobby } = situation;
  const { ledger } = copy;
  if (ledger.hand && play.betweenHands) return atOnce(() => ({ type: 'open', link: currentLink(copy) }));
  if (!ledger.chain || ledger.chain.spent) return atOnce(() => copy.links.newChain());
  if (play.stirring && !ledger.chain.takesNonces)
    return atOnce(() => ({ ...copy.links.newChain(), stir: true }));
  const record = seatRecordDue(situation);
  if (record) return atOnce(() => record);
  if (!isShuffled(situation)) return undefined;
  if (play.stirring) return atOnce(() => ({ type: 'stirred' }));
  if (lacksEscrow(ledger)) {
    return atOnce(async () => ({
      type: 'escrow',
      shares: await sharesOf(identity, ledger.roster, currentLink(copy)),
    }));
  }
  if (play.betweenHands)
    return ledger.paused ? undefined : { at: situation.dealAt, draft: () => ({ type: 'begin' }) };
  const { options } = lobby;
  if (!sameOptions(options, play.options)) return atOnce(() => ({ type: 'options', options }));
  const waitForReplacement = replacementDuty(situation);
  if (ledger.paused || waitForReplacement) return waitForReplacement;
  const step = seatStepDue(situation);
  if (step) return atOnce(() => step);

  const rounds = new Set(play.prompts.flatMap(({ id, sealed }) => (sealed ? [id] : [])));
  const duties = [
    ...[...rounds].map((id) => roundDuty(situation, ledger.round(id))),
    ...play.prompts.map((prompt) =>
      prompt.sealed || prompt.optional ? undefined : turnDuty(situation, prompt),
    ),
  ];
  return earliest(duties);
}

export function earliest(duties: (Duty | undefined)[]): Duty | undefined {
  return duties.filter((duty) => duty !== undefined).sort((first, second) => first.at - second.at)[0];
}

/** Whether the table is waiting for a person to answer a prompt, or to reveal their answer to it. */
function isAwaited(ledger: Ledger, { id, seat, sealed, optional }: Prompt): boolean {
  if (ledger.roster.sitter(seat).control !== 'player') return false;
  if (!sealed) return !optional;
  const round = ledger.round(id);
  return round.closed ? round.lacks(seat) && !round.excused.has(seat) : !optional && !round.commits.has(seat);
}

/** Once a round has closed, it is the reveal that is timed. */
const questionOf = (ledger: Ledger, { id }: Prompt): string =>
  ledger.round(id).closed ? `${id} reveal` : id;

export function questionsOpen(ledger: Ledger, prompts: Prompt[]): Question[] {
  const awaited = prompts.filter((prompt) => isAwaited(ledger, prompt));
  const devices = awaited.map(({ seat }) => ledger.roster.sitter(seat).device);
  return awaited.map((prompt, place) => ({
    seat: prompt.seat,
    question: questionOf(ledger, prompt),
    clock: prompt.clock,
    sharers: devices.filter((device) => device === devices[place]).length,
  }));
}

function deadlineOf({ copy, clocks }: Situation, prompt: Prompt): number | undefined {
  return clocks.deadline(prompt.seat, questionOf(copy.ledger, prompt));
}

function botDuty(situation: Situation, prompt: Prompt): Duty | undefined {
  const { copy, kit, botAt } = situation;
  const { seat, id } = prompt;
  const clerked = kit.rules.clerk && copy.ledger.roster.sitter(seat).control === 'autoplay';
  const at = prompt.race ? raceTime(situation, prompt) : botAt + (clerked ? CLERK_TIME : 0);
  const draft = (): Draft => {
    const move = situation.botMove(seat);
    const enclosure = copy.desk.enclose(seat, move);
    return { type: 'bot', seat, prompt: id, content: newOpening(withoutText(move)), enclosure };
  };
  return at === undefined ? undefined : { at, bots: [prompt], draft };
}

function turnDuty(situation: Situation, prompt: Prompt): Duty | undefined {
  const { seat, id } = prompt;
  if (situation.copy.ledger.roster.sitter(seat).control !== 'player') return botDuty(situation, prompt);
  const at = deadlineOf(situation, prompt);
  return at === undefined ? undefined : { at, draft: () => ({ type: 'timeout', seat, prompt: id }) };
}

/** It is due at `Infinity` while it waits for people with no clock, and its bots think meanwhile. */
function roundDuty(situation: Situation, round: Round): Duty {
  const { copy, play, botAt, sparesAt } = situation;
  const awaited = play.prompts.filter(
    (prompt) => prompt.id === round.prompt && isAwaited(copy.ledger, prompt),
  );
  const at = Math.max(
    !round.closed && round.commits.size === 0 ? botAt : AT_ONCE,
    round.seats.some((seat) => round.lacks(seat)) ? sparesAt : AT_ONCE,
    ...awaited.map((prompt) => deadlineOf(situation, prompt) ?? Infinity),
  );
  if (round.closed) return { at, draft: () => ({ type: 'resolve', prompt: round.prompt }) };
  const { automatic } = copy.ledger.roster;
  const bots = play.prompts.filter(
    ({ id, seat, optional }) =>
      id === round.prompt && !optional && !round.commits.has(seat) && automatic.includes(seat),
  );
  return { at, bots, draft: () => closing(situation, round, bots) };
}

/** The referee shows its own hand, and its bots', before anyone else need show theirs. */
function closing({ copy, botMove }: Situation, round: Round, botPrompts: Prompt[]): Draft {
  const { prompt, commitments } = round;
  const own = copy.seats.flatMap((seat) => {
    const opening = copy.outbox.openingFor(round, seat);
    return opening ? [{ seat, opening }] : [];
  });
  const bots = botPrompts.map(({ seat }) => ({ seat, opening: newOpening(botMove(seat)) }));
  const spares = commitments
    .map(({ seat }) => ({ seat, parcels: copy.spares.get(spareName(seat, prompt)) ?? [] }))
    .filter(({ parcels }) => parcels.length > 0);
  return { type: 'close', prompt, commitments, opened: [...own, ...bots], spares };
}
