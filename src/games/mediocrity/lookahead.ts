// The hard bot reads each rival's habit, and works out what everyone would pick who knew what the others want.
import { type Random, seededChance } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { blend, evenOdds, favouring, likelyHabits, type Odds, oddsFrom } from '../../equipment/search/odds';
import { type Chooser, mixedMove } from '../../equipment/search/simultaneous';
import { prospectsOf } from './prospects';
import type { View } from './shapes';
import { liveScores, sift } from './sifting';
import { guessPicks, meritsOf, numbersUpTo, numbersWeighed, steering } from './weighing';

/** The work for one pick. Each is divided by the number of players, since a sifting takes that much longer. */
const BUDGET = { endings: 4500, guesses: 300, playouts: 15_000 };
/** The odds on: no habit, playing to the score, any number, the last again, one up, one down, the last but one. */
const PRIOR = oddsFrom([3, 8, 1, 1, 0.3, 0.3, 0.3]);
/** How often a player strays from a habit without giving it up. */
const SLIP = 0.1;
/** How much a player who plays to the score prefers the best numbers. */
const TEMPERATURE = 0.25;

/** For each habit, the odds on each number, given the player's earlier picks. */
function oddsByHabit(earlier: (number | null)[], sensible: Odds): Odds[] {
  const highest = sensible.length;
  const even = evenOdds(highest);
  const following = (pick: number | null | undefined, step: number): Odds =>
    pick ? even.map((_, below) => Number(below === (pick - 1 + step + highest) % highest)) : even;
  const last = earlier.at(-1);
  return [
    even,
    sensible,
    even,
    ...[0, 1, -1].map((step) => following(last, step)),
    following(earlier.at(-2), 0),
  ];
}

function readRival(view: View, seat: Seat, scorers: (Seat | null)[], sensible: Odds): Chooser {
  const picks = view.recent.map((round) => (round.drawn.includes(seat) ? null : at(round.picks, seat)));
  const evidence = picks.flatMap((pick, round) => {
    // The range shrinks when somebody leaves.
    if (pick === null || pick > view.highest) return [];
    const score = at(view.scores, seat) - scorers.slice(round).filter((scorer) => scorer === seat).length;
    const all = oddsByHabit(picks.slice(0, round), steering(score, view.highest));
    return [all.map((odds) => (1 - SLIP) * at(odds, pick - 1) + SLIP / view.highest)];
  });
  const habits = likelyHabits(PRIOR, evidence);
  return { habit: blend(oddsByHabit(picks, sensible), habits.with(0, 0)), trust: 1 - at(habits, 0) };
}

export function searchedNumber(view: View, me: Seat, random: Random, effort = 1): number {
  const { playing } = view;
  const chance = seededChance(random.random(2 ** 32));
  const share = (work: number): number => Math.ceil((work * effort) / playing.length) || 1;
  const prospects = prospectsOf(view, share(BUDGET.endings), chance);
  const guesses = range(share(BUDGET.guesses)).map(() => guessPicks(view, chance));
  const scorers = view.recent.map(({ picks }) => sift(picks).seat);
  const weighed = numbersWeighed(view);

  const choosers = playing.map((seat): Chooser => {
    const odds = favouring(meritsOf(weighed, seat, guesses, prospects), TEMPERATURE);
    if (seat === me) return { habit: odds, trust: 0 };
    const sensible = numbersUpTo(view.highest).map((number) => odds[weighed.indexOf(number)] ?? 0);
    return readRival(view, seat, scorers, sensible);
  });

  const picks = liveScores(view);
  function value(moves: readonly number[], chooser: number): number {
    playing.forEach((seat, index) => {
      picks[seat] = seat === me ? at(weighed, at(moves, index)) : at(moves, index) + 1;
    });
    return prospects(at(playing, chooser), sift(picks).seat);
  }

  const round = { choosers, me: playing.indexOf(me), sample: () => null, value };
  return at(weighed, mixedMove({ ...round, playouts: BUDGET.playouts / playing.length }, chance, effort));
}
