// The rule of thumb: guess the others' picks, and take the number that does most for oneself and least for a leader.
import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import { gainOf, lowestPick, lowestPicks, playingSeats, targetOf } from './numbers';
import type { Pick, View } from './shapes';

/** A pick is a player's lowest plus some laps of n. Random play takes any of this many. */
export const LAPS = 6;
/** Several bots that go higher than this punish every leader so hard that a match lasts its hundred rounds. */
export const LAPS_WEIGHED = 3;
/** The laps expected of a rival about whom nothing is known. */
const USUAL_LAPS = [0, 0, 0, 0, 1, 1, 2, 3, 4, 5];

export const lapsIn = (number: number, players: number): number => Math.floor((number - 1) / players);

export function lastLaps({ lastPicks, recent }: View, seat: Seat): number | undefined {
  const last = lastPicks[seat];
  return last ? lapsIn(last, recent.at(-1)?.players ?? 1) : undefined;
}

const lowestFirst = (first: Pick, second: Pick): number => first.number - second.number;

/**
 * Imagines rounds in which each player repeats their last laps half the time. Only the three lowest picks are kept,
 * which leaves any one seat its two lowest rivals.
 */
export function guessRounds(view: View, count: number, random: Random): Pick[][] {
  const players = playingSeats(view).map((seat) => ({
    seat,
    lowest: lowestPick(view, seat),
    last: lastLaps(view, seat),
  }));
  return range(count).map(() => {
    const picks = players.map(({ seat, lowest, last }) => {
      const laps = last !== undefined && random.random(2) === 0 ? last : random.pick(USUAL_LAPS);
      return { seat, number: lowest + laps * view.ring.length };
    });
    return picks.sort(lowestFirst).slice(0, 3);
  });
}

/** What a round is worth to the player of `mine`. A rival's points matter more the nearer they are to winning. */
function worthOf(view: View, mine: Pick, guess: Pick[]): number {
  const [lowest = mine, next = null] = [mine, ...guess.filter(({ seat }) => seat !== mine.seat)].sort(
    lowestFirst,
  );
  const gain = gainOf({ players: view.ring.length, lowest, next });
  const target = targetOf(view);
  const before = at(view.scores, lowest.seat);
  const worth = gain + (before + gain > target ? target : 0);
  if (lowest === mine) return worth;
  return -worth * Math.max(1 / (view.ring.length - 1), Math.min(1, before / target));
}

/** The mean worth of each number to the seat. */
export function worthsOf(view: View, seat: Seat, numbers: number[], guesses: Pick[][]): number[] {
  return numbers.map(
    (number) => sum(guesses.map((guess) => worthOf(view, { seat, number }, guess))) / guesses.length,
  );
}

export const mayPick = ({ ring }: View, seat: Seat, number: number): boolean =>
  Number.isSafeInteger(number) && ring[number % ring.length] === seat;

/** Against one rival, being lowest by far is ruin, so the numbers either side of their last pick are weighed too. */
export function candidates(view: View, me: Seat): number[] {
  if (view.ring.length > 2) return lowestPicks(view, me, LAPS_WEIGHED);
  const last = view.lastPicks.find((pick, seat) => pick !== null && seat !== me) ?? 0;
  const near = range(7).map((step) => last - 3 + step);
  return [
    ...lowestPicks(view, me, LAPS),
    ...near.filter((number) => number > 2 * LAPS && mayPick(view, me, number)),
  ];
}
