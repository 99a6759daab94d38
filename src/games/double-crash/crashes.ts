// The game's arithmetic, which the rules, the bot, the board and its words all share.
import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Duty, Shot, Side, State } from './shapes';

export const WORD_LENGTH = 5;
export const LAST_ROUND = 20;
export const SEATS: readonly Seat[] = [0, 1];

export const opponent = (seat: Seat): Seat => 1 - seat;

/** The id of the note that holds a seat's target word. */
export const targetId = (seat: Seat): string => `target-${seat}`;

/** 6, 5, 4, and then 3 for good. */
export function salvoSize(round: number): number {
  return Math.max(3, 7 - round);
}

/** Two words crash once for each position in which they have the same letter. */
export function crashesOf(word: string, target: string): number {
  let crashes = 0;
  for (let place = 0; place < WORD_LENGTH; place++) if (word[place] === target[place]) crashes++;
  return crashes;
}

export function latestSalvo({ salvos }: Side): Shot[] {
  return salvos.at(-1) ?? [];
}

export function bestCrash({ salvos }: Side): number {
  return Math.max(0, ...salvos.flat().map(({ crashes }) => crashes ?? 0));
}

/** The place of the first five-crash word in the latest salvo, or infinity if there is none. */
export function hitPlace(side: Side): number {
  const place = latestSalvo(side).findIndex(({ crashes }) => crashes === WORD_LENGTH);
  return place < 0 ? Infinity : place;
}

/** A five-crash word wins. If both have one, the higher in its salvo does, and then the one posted first. */
export function tentativeWinner({ sides, first }: State): Seat | null {
  const places = sides.map(hitPlace);
  const highest = Math.min(...places);
  if (highest === Infinity) return null;
  return places.every((place) => place === highest) ? first : places.indexOf(highest);
}

export const bothTimedOut = ({ sides }: State): boolean => sides.every(({ fault }) => fault === 'timedOut');

/** A fault outweighs any salvo. If both players have one neither wins, unless both ran out of time in a duel. */
export function winnerOf(state: State): Seat | null {
  if (bothTimedOut(state)) return state.challenged;
  const sound = SEATS.filter((seat) => !at(state.sides, seat).fault);
  return sound.length === SEATS.length ? tentativeWinner(state) : (sound[0] ?? null);
}

/** What the round still requires of a seat. */
export function dutyOf({ phase, round, sides }: State, seat: Seat | null): Duty | undefined {
  if (seat === null || phase === 'over') return undefined;
  const { fault, hasTarget, salvos, target } = at(sides, seat);
  if (fault) return undefined;
  if (!hasTarget) return 'target';
  const done = {
    salvo: salvos.length === round,
    reply: latestSalvo(at(sides, opponent(seat))).every(({ crashes }) => crashes !== null),
    open: target !== null,
  };
  return done[phase] ? undefined : phase;
}
