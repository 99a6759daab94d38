// The ways of bidding that the hard bot looks for in a rival.
import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import type { Card } from '../../equipment/cards';
import { blend, evenOdds, likelyHabits, type Odds, oddsFrom } from '../../equipment/search/odds';
import { countedOdds } from './counting';
import type { View } from './shapes';
import { ROUNDS, valueOf } from './values';

/**
 * Gives the place in the pack of the card to bid. The pack holds values, lowest first. `place` is the prize's among
 * those left, and `whim` is a fraction above 0 and up to 1.
 */
export type Habit = (pack: readonly number[], prize: number, place: number, whim: number) => number;

/** A whole number from `-reach` to `reach`. */
const wobble = (whim: number, reach: number): number => Math.ceil(whim * (2 * reach + 1)) - 1 - reach;

function nearest(pack: readonly number[], aim: number): number {
  let place = 0;
  while (place < pack.length - 1 && (pack[place] ?? 0) + (pack[place + 1] ?? 0) < 2 * aim) place++;
  return place;
}

/** So many places above the fair card. Where that runs off the top of the pack, a low card is thrown away. */
export const placesAbove =
  (offset: number, reach = 0): Habit =>
  (pack, _prize, place, whim) =>
    Math.max(0, place + offset + wobble(whim, reach)) % pack.length;

const pointsAbove =
  (offset: number, reach = 0): Habit =>
  (pack, prize, _place, whim) =>
    nearest(pack, prize + offset + wobble(whim, reach));

const pointsAround =
  (offset: number): Habit =>
  (pack, prize) =>
    nearest(pack, ((prize - 1 + offset + ROUNDS) % ROUNDS) + 1);

const anyCard: Habit = (pack, _prize, _place, whim) => Math.ceil(whim * pack.length) - 1;

/** Stands in for a thoughtful player in a playout, where there is no time to think. */
export const SENSIBLE = placesAbove(1, 1);

const PATTERNS: readonly Habit[] = [
  anyCard,
  (pack) => pack.length - 1,
  () => 0,
  ...[-1, 0, 1, 2, 3, 4].map(pointsAround),
  ...[0, 1, 2].flatMap((offset) => [pointsAbove(offset), pointsAbove(offset, 2), placesAbove(offset, 1)]),
];

/** The first is a player who shows no habit, and the second one who counts as the rule of thumb does. */
export const HABITS: readonly Habit[] = [SENSIBLE, SENSIBLE, ...PATTERNS];
const PRIOR = oddsFrom([8, 6, ...PATTERNS.map(() => 1)]);
/** Enough whims to meet each wobble equally often. */
const WHIMS = range(15).map((step) => (step + 0.5) / 15);
/** How often a player strays from a habit without giving it up. */
const SLIP = 0.08;
/** Only the latest rounds are looked at again, since counting them over is slow. */
const ROUNDS_RECALLED = 6;

/** For each habit, the odds on each card of the seat's pack. */
function oddsByHabit(view: View, seat: Seat, prize: Card): Odds[] {
  const pack = at(view.bidders, seat).pack.map(valueOf);
  const stake = valueOf(prize);
  const place = view.spades.filter((spade) => valueOf(spade) < stake).length;
  const even = evenOdds(pack.length);
  const patterns = PATTERNS.map((habit) => {
    if (habit === anyCard) return even;
    const bids = WHIMS.map((whim) => habit(pack, stake, place, whim));
    return oddsFrom(pack.map((_, card) => bids.filter((bid) => bid === card).length));
  });
  return [even, countedOdds(view, seat, prize), ...patterns];
}

const byValue = (cards: Card[]): Card[] => cards.sort((first, second) => valueOf(first) - valueOf(second));

/** The cards as they lay when an earlier round was bid for. The takes stay as they are, since no habit reads them. */
function rewound(view: View, prize: Card, round: number): View {
  const since = view.rounds.slice(round);
  return {
    ...view,
    rounds: view.rounds.slice(0, round),
    spades: byValue([...view.spades, prize, ...since.slice(1).map((later) => later.prize)]),
    bidders: view.bidders.map((bidder, seat) => ({
      ...bidder,
      pack: byValue([...bidder.pack, ...since.map(({ bids }) => at(bids, seat).card)]),
    })),
  };
}

export interface Reading {
  /** The odds on each of `HABITS`. */
  habits: Odds;
  /** The odds on each card of the pack, if the rival has any habit, and the chance that they have. */
  habit: Odds;
  trust: number;
}

/** What a rival's bids so far say of their next. */
export function readRival(view: View, seat: Seat, prize: Card, effort: number): Reading {
  const { pack, left } = at(view.bidders, seat);
  if (left) {
    const habits = HABITS.map((habit) => Number(habit === anyCard));
    return { habits, habit: evenOdds(pack.length), trust: 1 };
  }
  const first = view.rounds.length - Math.round(ROUNDS_RECALLED * Math.min(1, effort));
  const evidence = view.rounds.flatMap((round, index) => {
    if (index < first) return [];
    const then = rewound(view, prize, index);
    const held = at(then.bidders, seat).pack;
    const bid = held.indexOf(at(round.bids, seat).card);
    return [
      oddsByHabit(then, seat, round.prize).map((odds) => (1 - SLIP) * at(odds, bid) + SLIP / held.length),
    ];
  });
  const habits = likelyHabits(PRIOR, evidence);
  return {
    habits,
    habit: blend(oddsByHabit(view, seat, prize), habits.with(0, 0)),
    trust: 1 - at(habits, 0),
  };
}
