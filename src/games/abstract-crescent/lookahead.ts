// The hard bot plays each pick on through the later rounds, since it matters whose turn to be lowest comes next.
import { type Random, seededChance } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { drawFrom, favouring, type Odds, oddsFrom } from '../../equipment/search/odds';
import { fractionsFrom } from '../../equipment/search/sampler';
import { type Chooser, mixedMove } from '../../equipment/search/simultaneous';
import { readRival, rivalPicks, sitsHigh, usualOdds } from './habits';
import { gainOf, lowestPick, playingSeats, targetOf, MOST_ROUNDS } from './numbers';
import type { Pick, Round, View } from './shapes';
import { candidates, guessRounds, lapsIn, mayPick, worthsOf } from './weighing';

/** The work for one pick: the playouts, times the players and the rounds in each. */
const BUDGET = 160_000;
const GUESSES = 30;
/** The rounds that are played out after this one. Two players have no turn to wait for, and so need none. */
const HORIZON = 16;
/** The share of n points by which a pick must fall short for a sensible player to make it a third as often. */
const TEMPERATURE = 0.05;
/** What a whole target's worth of lead adds to the chance of winning, so that a lost cause is still played well. */
const PRIDE = 0.05;

interface Player extends Chooser {
  seat: Seat;
  numbers: number[];
  /** The odds on each of those, as laps, in later rounds. */
  later: Odds;
}

function roundOf(
  players: Player[],
  size: number,
  numberOf: (player: Player, index: number) => number,
): Round {
  let lowest: Pick | null = null;
  let next: Pick | null = null;
  for (let index = 0; index < players.length; index++) {
    const player = at(players, index);
    const number = numberOf(player, index);
    if (next && number > next.number) continue;
    const pick = { seat: player.seat, number };
    next = lowest && lowest.number < number ? pick : lowest;
    if (next !== pick) lowest = pick;
  }
  return { players: size, lowest, next };
}

/** Roughly, the seat's chance of winning after this round and the later ones. */
function prospectOf(view: View, seat: Seat, now: Round, later: Round[]): number {
  const target = targetOf(view);
  const scores = view.scores.slice();
  let winner: Seat | undefined;
  for (let index = -1; index < later.length && winner === undefined; index++) {
    const round = index < 0 ? now : at(later, index);
    if (!round.lowest) continue;
    const scorer = round.lowest.seat;
    if ((scores[scorer] = at(scores, scorer) + gainOf(round)) > target) winner = scorer;
  }
  const best = view.ring.reduce(
    (most, other) => (other === seat ? most : Math.max(most, at(scores, other))),
    -Infinity,
  );
  const lead = (at(scores, seat) - best) / target;
  const chance = winner === undefined ? 1 / (1 + Math.exp(-3 * lead)) : Number(winner === seat);
  return chance + PRIDE * lead;
}

/** A lone rival who sits on a high number can be made to pay back what that has cost, by going higher still. */
function ownPicks(view: View, me: Seat): number[] {
  const numbers = candidates(view, me);
  const rival = view.ring.find((seat) => seat !== me);
  if (view.ring.length > 2 || rival === undefined || !sitsHigh(view, rival)) return numbers;
  const deficit = Math.max(0, at(view.scores, rival) - at(view.scores, me));
  const above = (view.lastPicks[rival] ?? 0) + deficit + targetOf(view);
  return [...numbers, ...[above, above + 1].filter((number) => mayPick(view, me, number))];
}

export function searchedNumber(view: View, me: Seat, random: Random, effort = 1): number {
  const size = view.ring.length;
  const chance = seededChance(random.random(2 ** 32));
  const fraction = fractionsFrom(chance);
  const guesses = guessRounds(view, Math.ceil(GUESSES * effort) || 1, chance);
  const seats = playingSeats(view);

  const players = seats.map((seat): Player => {
    const numbers = seat === me ? ownPicks(view, me) : rivalPicks(view, seat);
    const weighed = candidates(view, seat);
    const odds = favouring(worthsOf(view, seat, weighed, guesses), TEMPERATURE * size);
    const sensible = oddsFrom(numbers.map((number) => odds[weighed.indexOf(number)] ?? 0));
    if (seat !== me) return { seat, numbers, ...readRival(view, seat, sensible) };
    return { seat, numbers, habit: sensible, trust: 0, later: oddsFrom(usualOdds(numbers.length)) };
  });

  const horizon = size > 2 ? Math.min(HORIZON, MOST_ROUNDS - 1 - view.played) : 0;
  const lowests = seats.map((seat) => lowestPick(view, seat));
  const sample = (): Round[] =>
    range(horizon).map((ahead) =>
      roundOf(players, size, ({ numbers, later }, index) => {
        const lowest = ((at(lowests, index) + ahead) % size) + 1;
        return lowest + size * lapsIn(at(numbers, drawFrom(later, fraction())), size);
      }),
    );

  function value(moves: readonly number[], chooser: number, later: Round[]): number {
    const now = roundOf(players, size, ({ numbers }, index) => at(numbers, at(moves, index)));
    return prospectOf(view, at(seats, chooser), now, later);
  }

  const mine = seats.indexOf(me);
  const playouts = BUDGET / (3 * size + HORIZON);
  const move = mixedMove({ choosers: players, me: mine, sample, value, playouts }, chance, effort);
  return at(at(players, mine).numbers, move);
}
