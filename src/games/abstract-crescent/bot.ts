import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot } from '../../engine/kit';
import { at, range, sum } from '../../engine/lists';
import { gainOf, lowestPick, lowestPicks, playingSeats, targetOf } from './numbers';
import type { Crescent, Pick, View } from './shapes';

/** How many rounds a level imagines. Few make for a rough guess. */
const IMAGINED = { easy: 3, medium: 30, hard: 30 };
/** A pick is a player's lowest plus some laps of n. Random play takes any of this many. */
const LAPS = 6;
/** Several bots that go higher than this punish every leader so hard that a match lasts its hundred rounds. */
const LAPS_WEIGHED = 3;
/** The laps expected of a rival about whom nothing is known. */
const USUAL_LAPS = [0, 0, 0, 0, 1, 1, 2, 3, 4, 5];

/** The two lowest picks of the others in an imagined round, where each repeats their last lap half the time. */
function guessRivals(view: View, rivals: Pick[], random: Random): Pick[] {
  const lastSize = view.recent.at(-1)?.players ?? 1;
  const picks = rivals.map(({ seat, number }) => {
    const last = view.lastPicks[seat];
    const laps = last && random.random(2) === 0 ? Math.floor((last - 1) / lastSize) : random.pick(USUAL_LAPS);
    return { seat, number: number + laps * view.ring.length };
  });
  return picks.sort((first, second) => first.number - second.number).slice(0, 2);
}

/** What a round is worth to the player of `mine`. A rival's points matter more the nearer they are to winning. */
function worthOf(view: View, mine: Pick, rivals: Pick[]): number {
  const [lowest = mine, next = null] = [mine, ...rivals].sort(
    (first, second) => first.number - second.number,
  );
  const gain = gainOf({ players: view.ring.length, lowest, next });
  const target = targetOf(view);
  const before = at(view.scores, lowest.seat);
  const worth = gain + (before + gain > target ? target : 0);
  if (lowest === mine) return worth;
  return -worth * Math.max(1 / (view.ring.length - 1), Math.min(1, before / target));
}

/** Against one rival, being lowest by far is ruin, so the numbers either side of their last pick are weighed too. */
function candidates(view: View, me: Seat): number[] {
  if (view.ring.length > 2) return lowestPicks(view, me, LAPS_WEIGHED);
  const last = view.lastPicks.find((pick, seat) => pick !== null && seat !== me) ?? 0;
  const near = range(7).map((step) => last - 3 + step);
  const legal = near.filter((number) => Number.isSafeInteger(number) && view.ring[number % 2] === me);
  return [...lowestPicks(view, me, LAPS), ...legal.filter((number) => number > 2 * LAPS)];
}

function bestNumber(view: View, me: Seat, trials: number, random: Random): number {
  const rivals = playingSeats(view).flatMap((seat) =>
    seat === me ? [] : { seat, number: lowestPick(view, seat) },
  );
  const guesses = range(trials).map(() => guessRivals(view, rivals, random));
  const numbers = candidates(view, me);
  const worths = numbers.map((number) =>
    sum(guesses.map((guess) => worthOf(view, { seat: me, number }, guess))),
  );
  return at(numbers, worths.indexOf(Math.max(...worths)));
}

export const bot: Bot<Crescent> = (view, level, random) => {
  const { viewer, out } = view;
  if (viewer === null || out.includes(viewer)) return { type: 'rejoin' };
  if (level === 'random') return { type: 'pick', number: random.pick(lowestPicks(view, viewer, LAPS)) };
  return { type: 'pick', number: bestNumber(view, viewer, IMAGINED[level], random) };
};
