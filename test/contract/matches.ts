import { type Random, seededChance } from '../../src/engine/chance';
import { type DeckField, deckOf } from '../../src/engine/custom-deck';
import type { Prompt, Seat, SeatMove } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import {
  initialOptions,
  type OptionField,
  type OptionValue,
  type OptionValues,
} from '../../src/engine/options';
import { Play } from '../../src/engine/play';
import { countOf } from '../../src/engine/roles';
import { STEP_LIMIT } from '../../src/engine/simulate';
import { copyOf, oncePer } from './quick';
import { type Action, fork, type Step, take } from './steps';
import type { Subject } from './subject';

/** How often, in a hundred chances, the players do something other than move. */
export interface Manners {
  timeout: number;
  leave: number;
  changeOptions: number;
  /** Joining late and dropping out, in games that have those. */
  comeAndGo: number;
}

export interface Match {
  options: OptionValues;
  steps: Step[];
}

export interface PlayedMatch extends Match {
  /** The game as it ended. */
  end: Play;
}

/** A game just before one of its steps. */
export interface Position {
  play: Play;
  step: Step;
}

export const ATTENTIVE: Manners = { timeout: 0, leave: 0, changeOptions: 0, comeAndGo: 0 };
export const UNRULY: Manners = { timeout: 15, leave: 2, changeOptions: 1, comeAndGo: 4 };

/** Short games get more matches than long ones, so that each takes about as long to check. */
const STEP_BUDGET = 1500;
const MOST_MATCHES = 24;
const MOST_POSITIONS = 150;

/** Choices that set the length of a match, cut down to short ones. The initial options still play a long one. */
const SHORT_MATCHES: Record<string, string[] | undefined> = { endYear: ['1901', '1902', '1904', '1908'] };

/** The game's own cards, or written ones in several scripts: the fewest that start a match, or plenty. */
function anyDeck({ min, max, perPlayer }: DeckField, players: number, random: Random): string {
  const least = Math.max(min, perPlayer * players);
  const size = random.pick([0, least, Math.min(max, 3 * least)]);
  return deckOf(
    range(size).map((card) => `${random.pick(['a kite', 'ворон', '灯籠', 'قمر', '🦊'])} ${card}`),
  );
}

function anyValue(name: string, field: OptionField, players: number, random: Random): OptionValue {
  if (field.kind === 'cards') return anyDeck(field, players, random);
  if (field.kind === 'switch') return random.pick([true, false]);
  if (field.kind === 'choice') return random.pick(SHORT_MATCHES[name] ?? field.values);
  // The maximum is left out, since it is often a length of match.
  return random.pick([field.min, field.initial, ...(field.suggested ?? [])]);
}

function anyOptions({ rules, roles }: Subject, random: Random, liveOnly = false): OptionValues {
  const fields = Object.entries(rules.options).filter(([, { live }]) => live || !liveOnly);
  const players = countOf(roles, 'player');
  return Object.fromEntries(fields.map(([name, field]) => [name, anyValue(name, field, players, random)]));
}

/** Does what a referee and a table of random players might do next. */
function nextAction(subject: Subject, play: Play, gone: Set<Seat>, manners: Manners, random: Random): Action {
  if (play.betweenHands) return { type: 'begin' };
  if (play.stirring) return { type: 'happen', happening: { type: 'stirred' } };
  if (play.prompts.length === 0) throw new Error('The game is wedged: it is not over, and asks nobody');
  const feels = (urge: keyof Manners): boolean => random.random(100) < manners[urge];

  const clerked = play.clerkMove();
  if (clerked && !gone.has(clerked.seat)) return { type: 'move', ...clerked };
  if ((subject.rules.admits ?? subject.rules.mindsAbsence) && feels('comeAndGo')) {
    const joiner = random.pick([play.seats, ...gone]);
    if (play.admits(joiner, subject.about.maxSeats)) {
      gone.delete(joiner);
      return { type: 'happen', happening: { type: 'join', seat: joiner } };
    }
    const seat = random.random(play.seats);
    if (subject.rules.mindsAbsence)
      return { type: 'happen', happening: { type: 'absence', seat, away: !play.away.has(seat) } };
  }

  const present = range(play.seats).filter((seat) => !gone.has(seat));
  if (present.length > 0 && feels('leave')) {
    const seat = random.pick(present);
    gone.add(seat);
    return { type: 'happen', happening: { type: 'leave', seat } };
  }
  const changes = feels('changeOptions') ? anyOptions(subject, random, true) : {};
  if (Object.keys(changes).length > 0) {
    return { type: 'happen', happening: { type: 'options', options: { ...play.options, ...changes } } };
  }

  // A leaver's bot always answers, and no clock runs on an optional prompt.
  const dozes = ({ seat, optional }: Prompt): boolean => !optional && !gone.has(seat) && feels('timeout');
  function answer({ seat }: Prompt): SeatMove {
    const view = play.view(seat);
    const choices = subject.rules.choices(view);
    // The bot that replaces a leaver can't read their notes.
    const notes = gone.has(seat) ? {} : play.notebook.readBy(seat);
    const byBot = choices.length === 0 || (gone.has(seat) && play.notebook.pages.size > 0);
    const move = byBot ? subject.bot(view, 'random', random, notes) : random.pick(choices);
    const refusal = play.refusal(seat, move);
    if (refusal)
      throw new Error(`"${subject.notation.format(move)}" was offered, and refused: ${refusal.code}`);
    return { seat, move };
  }

  const owed = play.prompts.filter(({ optional }) => !optional);
  if (owed.length === 0) throw new Error('The game is wedged: it is not over, and waits for nobody');
  const prompt = random.pick(owed);
  if (prompt.sealed) {
    const round = random.shuffle(
      play.prompts.filter((other) => other.id === prompt.id && !other.optional && !dozes(other)),
    );
    return { type: 'resolve', prompt: prompt.id, moves: round.map(answer) };
  }
  if (dozes(prompt)) return { type: 'happen', happening: { type: 'timeout', seat: prompt.seat } };
  return { type: 'move', ...answer(prompt) };
}

/** Plays a match to its end, or throws. Seed 0 has the initial options, and the others vary them. */
export function playMatch(
  subject: Subject,
  seed: number,
  manners: Manners,
  watch?: (play: Play) => void,
): PlayedMatch {
  const random = seededChance(seed);
  const options = seed === 0 ? initialOptions(subject.rules.options) : anyOptions(subject, random);
  const play = new Play(subject.rules, subject.roles, options);
  const gone = new Set<Seat>();
  const steps: Step[] = [];
  while (!play.outcome) {
    if (steps.length === STEP_LIMIT) throw new Error(`The game is wedged: seed ${seed} never ends`);
    const step = { ...nextAction(subject, play, gone, manners, random), seed: random.random(2 ** 32) };
    steps.push(copyOf(step));
    take(play, step);
    watch?.(play);
  }
  return { options, steps, end: play };
}

/** At least two matches, which take the given manners in turn. */
export function playMatches(subject: Subject, manners: Manners[]): PlayedMatch[] {
  const matches: PlayedMatch[] = [];
  let steps = 0;
  while (matches.length < 2 || (steps < STEP_BUDGET && matches.length < MOST_MATCHES)) {
    const match = playMatch(subject, matches.length, manners[matches.length % manners.length] ?? ATTENTIVE);
    matches.push(match);
    steps += match.steps.length;
  }
  return matches;
}

/** The matches that most checks look at. They are shared, so a check must not change them. */
export const usualMatches = oncePer((subject: Subject) => playMatches(subject, [ATTENTIVE, UNRULY]));

/** Gives the game after each step. It is the same object every time. */
export function* replay(subject: Subject, { options, steps }: Match): Generator<{ play: Play; last: Step }> {
  const play = new Play(subject.rules, subject.roles, options);
  for (const step of steps) {
    take(play, copyOf(step));
    yield { play, last: step };
  }
}

/**
 * Copies of the game from all through the usual matches, for the checks that cost too much to make at every step.
 * They are in no order, so the first few are a fair sample too. They are shared: `fork` one to play on.
 */
export const samplePositions = oncePer((subject: Subject): Position[] => {
  const matches = usualMatches(subject);
  const starts = matches.flatMap(({ steps }) => steps.slice(1));
  const chosen = seededChance(0).shuffle(starts).slice(0, MOST_POSITIONS);
  const positions: Position[] = [];
  for (const match of matches) {
    let next = 1;
    for (const { play } of replay(subject, match)) {
      const step = match.steps[next++];
      const place = chosen.indexOf(step);
      if (place >= 0) positions[place] = { play: fork(play), step };
    }
  }
  return positions;
});
