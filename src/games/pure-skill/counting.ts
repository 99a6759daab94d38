// The rule of thumb: count the cards, learn how far above the prize each rival bids, and just top it.
import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import type { Card } from '../../equipment/cards';
import { favouring, type Odds } from '../../equipment/search/odds';
import type { View } from './shapes';
import { ROUNDS, valueOf } from './values';

/** How many rounds' worth of evidence the opening guess about a rival counts for. */
const PRIOR_WEIGHT = 2;
/** The odds, before any evidence, that a rival bids at random. */
const ERRATIC_ODDS = 1;
/** A bid that is worth this many points less than the best one is made about a third as often. */
const TEMPERATURE = 0.3;
/** The most prizes that a plan gives up, so as to overbid on all the others. */
const MOST_SACRIFICES = 3;

const placeAmong = (cards: readonly Card[], card: Card): number =>
  cards.filter((other) => valueOf(other) < valueOf(card)).length;

const nearness = (offset: number, usual: number): number => 0.35 ** Math.abs(offset - usual);

/**
 * How likely a rival is to bid each of their cards, lowest first, for the prize at some place among those
 * left. Their habit is kept as a weight for each offset: 0 is the fair bid, the third-best card for the
 * third-best prize, and 1 is the next card up.
 */
function forecastOf({ rounds, bidders, spades }: View, seat: Seat, prize: Card): (place: number) => number[] {
  const { pack, left } = at(bidders, seat);
  if (left) return () => pack.map(() => 1 / pack.length);

  const offsets = range(2 * ROUNDS).map((index) => index - ROUNDS);
  let weights = offsets.map((offset) => PRIOR_WEIGHT * (0.15 + nearness(offset, 0.5)));
  function byHabit(place: number, cards: number): number[] {
    const possible = weights.slice(ROUNDS - place, ROUNDS - place + cards);
    const total = sum(possible);
    return possible.map((weight) => weight / total);
  }

  // The odds that the rival has no habit at all grow with each bid that the habit failed to foresee.
  let erratic = ERRATIC_ODDS;
  rounds.forEach((round, index) => {
    const later = rounds.slice(index + 1);
    const others = [...pack, ...later.map(({ bids }) => at(bids, seat).card)];
    const bid = placeAmong(others, at(round.bids, seat).card);
    const place = placeAmong([...spades, prize, ...later.map((next) => next.prize)], round.prize);
    const cards = others.length + 1;
    erratic /= cards * at(byHabit(place, cards), bid);
    weights = weights.map((weight, slot) => weight + nearness(at(offsets, slot), bid - place));
  });
  return (place) =>
    byHabit(place, pack.length).map((chance) => (chance + erratic / pack.length) / (1 + erratic));
}

/** For each prize left and each card of the pack, both lowest first: the points that bid should bring. */
function expectedPoints(view: View, seat: Seat, prize: Card, prizes: Card[]): number[][] {
  const { pack } = at(view.bidders, seat);
  const rivals = view.bidders.flatMap((rival, other) =>
    other === seat
      ? []
      : {
          forecast: forecastOf(view, other, prize),
          beaten: pack.map((card) => placeAmong(rival.pack, card)),
        },
  );
  return prizes.map((stake, place) => {
    const chances = rivals.map(({ forecast, beaten }) => {
      const bids = forecast(place);
      return beaten.map((count) => sum(bids.slice(0, count)));
    });
    return pack.map((_, card) =>
      chances.reduce((points, chance) => points * at(chance, card), valueOf(stake)),
    );
  });
}

/** The worth of the later rounds: cards meet prizes in order, once a few low ones are thrown at the top prizes. */
function futurePoints(points: number[][], cards: number[]): number {
  const plans = range(MOST_SACRIFICES + 1).map((sacrifices) =>
    sum(points.map((row, place) => at(row, at(cards, (place + sacrifices) % cards.length)))),
  );
  return Math.max(...plans);
}

/**
 * Weighs what each card may win now against what the rest of the pack can still win without it. It favours the best
 * bids without always making the best, which a rival could learn and top by one.
 */
export function countedOdds(view: View, seat: Seat, prize: Card): Odds {
  const { pack } = at(view.bidders, seat);
  const place = placeAmong(view.spades, prize);
  const points = expectedPoints(view, seat, prize, view.spades.toSpliced(place, 0, prize));
  const later = points.toSpliced(place, 1);
  const worths = at(points, place).map(
    (now, card) => now + futurePoints(later, range(pack.length).toSpliced(card, 1)),
  );
  return favouring(worths, TEMPERATURE);
}
