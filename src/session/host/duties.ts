import { randomBytes, wordStream } from '../../crypto/hash';
import { chanceFrom } from '../../engine/chance';
import type { Prompt, Seat } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import { newOpening } from '../../engine/log/claims';
import type { Draft } from '../../engine/log/entries';
import type { Round } from '../../engine/log/round';
import { sameOptions, type OptionValues } from '../../engine/options';
import type { Play } from '../../engine/play';
import type { MatchCopy } from '../match/copy';
import type { Clocks } from './clocks';
import { currentLink } from './scribe';

/** An entry that the referee owes the table, and the time from which it is due. */
export interface Duty {
  at: number;
  draft: () => Draft;
}

export interface Situation {
  copy: MatchCopy;
  kit: GameKit;
  play: Play;
  clocks: Clocks;
  /** The options that the host has chosen, which the match may not have yet. */
  options: OptionValues;
  isHere: (device: string) => boolean;
  /** When people have had time to take in the last step, and when a bot has also had time to think. */
  dealAt: number;
  botAt: number;
}

const AT_ONCE = 0;

/** Whether the chain is fit for the next step: it has the nonces that it needs, and that of everyone awake. */
export function isShuffled({ copy: { ledger }, isHere }: Situation): boolean {
  const { chain, hand, roster } = ledger;
  if (hand) return true;
  if (!chain || chain.spent || !ledger.mixed) return false;
  return !chain.takesNonces || roster.guests.every((guest) => chain.nonces.has(guest) || !isHere(guest));
}

/** The earliest thing that the referee must do unasked. */
export function nextDuty(situation: Situation): Duty | undefined {
  const { copy, play, options, isHere } = situation;
  const { ledger } = copy;
  const atOnce = (draft: () => Draft): Duty => ({ at: AT_ONCE, draft });

  if (ledger.hand && play.betweenHands) return atOnce(() => ({ type: 'open', link: currentLink(copy) }));
  if (!ledger.chain || ledger.chain.spent) return atOnce(() => copy.links.newChain());
  const back = ledger.roster.sitters.findIndex(
    ({ control, device = '' }) => control === 'covered' && isHere(device),
  );
  if (back >= 0) return atOnce(() => ({ type: 'cover', seat: back, covered: false }));
  if (!isShuffled(situation)) return undefined;
  if (!play.betweenHands && !sameOptions(options, play.options))
    return atOnce(() => ({ type: 'options', options }));
  if (ledger.paused) return undefined;
  if (play.betweenHands) return { at: situation.dealAt, draft: () => ({ type: 'begin' }) };

  const rounds = new Set(play.prompts.flatMap(({ id, sealed }) => (sealed ? [id] : [])));
  const duties = [
    ...[...rounds].map((id) => roundDuty(situation, ledger.round(id))),
    ...play.prompts.map((prompt) =>
      prompt.sealed || prompt.optional ? undefined : turnDuty(situation, prompt),
    ),
  ];
  return duties.filter((duty) => duty !== undefined).sort((first, second) => first.at - second.at)[0];
}

/** The open prompts that the table is waiting for a person to answer, or to reveal their answer to. */
export function awaitedPrompts({ copy: { ledger }, play }: Pick<Situation, 'copy' | 'play'>): Prompt[] {
  return play.prompts.filter(({ id, seat, sealed, optional }) => {
    if (ledger.roster.sitter(seat).control !== 'player') return false;
    if (!sealed) return !optional;
    const { closed, commits, openings } = ledger.round(id);
    return closed ? commits.has(seat) && !openings.has(seat) : !optional && !commits.has(seat);
  });
}

function botOpening({ copy, kit, play }: Situation, seat: Seat): Uint8Array {
  const { level = 'medium' } = copy.ledger.roster.sitter(seat);
  return newOpening(kit.bot(play.view(seat), level, chanceFrom(wordStream(() => randomBytes(32)))));
}

function turnDuty(situation: Situation, prompt: Prompt): Duty | undefined {
  const { seat, id } = prompt;
  if (situation.copy.ledger.roster.sitter(seat).control !== 'player') {
    const draft = (): Draft => ({ type: 'bot', seat, prompt: id, content: botOpening(situation, seat) });
    return { at: situation.botAt, draft };
  }
  const at = situation.clocks.deadline(prompt);
  return at === undefined ? undefined : { at, draft: () => ({ type: 'timeout', seat, prompt: id }) };
}

function roundDuty(situation: Situation, round: Round): Duty | undefined {
  const awaited = awaitedPrompts(situation).filter(({ id }) => id === round.prompt);
  const deadlines = awaited.map((prompt) => situation.clocks.deadline(prompt) ?? Infinity);
  const botsOnly = !round.closed && round.commits.size === 0;
  const at = Math.max(botsOnly ? situation.botAt : AT_ONCE, ...deadlines);
  if (at === Infinity) return undefined;
  return {
    at,
    draft: () => (round.closed ? { type: 'resolve', prompt: round.prompt } : closing(situation, round)),
  };
}

/** The referee shows its own hand, and its bots', before anyone else need show theirs. */
function closing(situation: Situation, round: Round): Draft {
  const { copy, play } = situation;
  const own = copy.seats.flatMap((seat) => {
    const opening = copy.outbox.openingFor(round, seat);
    return opening ? [{ seat, opening }] : [];
  });
  const bots = play.prompts
    .filter(({ id, seat, optional }) => id === round.prompt && !optional && !round.commits.has(seat))
    .filter(({ seat }) => copy.ledger.roster.automatic.includes(seat))
    .map(({ seat }) => ({ seat, opening: botOpening(situation, seat) }));
  return { type: 'close', prompt: round.prompt, commitments: round.commitments, opened: [...own, ...bots] };
}
