import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot } from '../../engine/kit';
import { at, range, sum } from '../../engine/lists';
import { type Card, rankOf } from '../../equipment/cards';
import type { PureSkill, View } from './shapes';
import { valueOf } from './values';

/** How many rounds' worth of evidence the opening guess about a rival counts for. */
const PRIOR_WEIGHT = 2;
/** A bid that is worth this many points less than the best one is made about a third as often. */
const TEMPERATURE = 0.6;
/** The most prizes that a plan gives up, so as to overbid on all the others. */
const MOST_SACRIFICES = 3;

const placeAmong = (cards: readonly Card[], card: Card): number =>
  cards.filter((other) => valueOf(other) < valueOf(card)).length;

/**
 * A rival's habit, as a weight for each offset. An offset of 0 is the fair bid, the third-best card left for
 * the third-best prize left, and 1 is the next card up.
 */
function habitOf({ rounds, bidders, spades }: View, seat: Seat, prize: Card): (offset: number) => number {
  const { pack, left } = at(bidders, seat);
  if (left) return () => 1;
  const seen = rounds.map((round, index) => {
    const later = rounds.slice(index + 1);
    const cardsThen = [...pack, ...later.map(({ bids }) => at(bids, seat).card)];
    const prizesThen = [...spades, prize, ...later.map((next) => next.prize)];
    return placeAmong(cardsThen, at(round.bids, seat).card) - placeAmong(prizesThen, round.prize);
  });
  const near = (offset: number, usual: number): number => 0.35 ** Math.abs(offset - usual);
  const weights = range(2 * pack.length).map((index) => {
    const offset = index - pack.length;
    return PRIOR_WEIGHT * (0.15 + near(offset, 0.5)) + sum(seen.map((usual) => near(offset, usual)));
  });
  return (offset) => at(weights, offset + pack.length);
}

/** For each prize left and each card of the pack, both lowest first: the points that bid should bring. */
function expectedPoints(view: View, seat: Seat, prize: Card, prizes: Card[]): number[][] {
  const { pack } = at(view.bidders, seat);
  const rivals = view.bidders.flatMap((rival, other) =>
    other === seat
      ? []
      : { habit: habitOf(view, other, prize), beaten: pack.map((card) => placeAmong(rival.pack, card)) },
  );
  return prizes.map((stake, place) => {
    const chances = rivals.map(({ habit, beaten }) => {
      const weights = pack.map((_, index) => habit(index - place));
      const total = sum(weights);
      return beaten.map((count) => sum(weights.slice(0, count)) / total);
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

/** Favours the best bids without always making the best, which a rival could learn and top by one. */
function mix(worths: number[], random: Random): number {
  const best = Math.max(...worths);
  const tickets = worths.map((worth) => Math.round(1000 * Math.exp((worth - best) / TEMPERATURE)));
  let ticket = random.random(sum(tickets));
  return tickets.findIndex((count) => (ticket -= count) < 0);
}

/** Weighs what each card may win now against what the rest of the pack can still win without it. */
function countedBid(view: View, seat: Seat, prize: Card, random: Random): Card {
  const { pack } = at(view.bidders, seat);
  const place = placeAmong(view.spades, prize);
  const points = expectedPoints(view, seat, prize, view.spades.toSpliced(place, 0, prize));
  const later = points.toSpliced(place, 1);
  const worths = at(points, place).map(
    (now, card) => now + futurePoints(later, range(pack.length).toSpliced(card, 1)),
  );
  return at(pack, mix(worths, random));
}

/** A beginner's bid: about what the prize is worth, with no thought for the others' cards. */
function naiveBid(pack: readonly Card[], prize: Card, random: Random): Card {
  const aim = valueOf(prize) + random.random(5) - 2;
  const miss = (card: Card): number => Math.abs(valueOf(card) - aim);
  return pack.reduce((nearest, card) => (miss(card) < miss(nearest) ? card : nearest));
}

export const bot: Bot<PureSkill> = (view, level, random) => {
  const { viewer, prize } = view;
  if (viewer === null || !prize) throw new Error('The bot was not asked for a bid');
  const { pack } = at(view.bidders, viewer);
  const card =
    level === 'random'
      ? random.pick(pack)
      : level === 'easy'
        ? naiveBid(pack, prize, random)
        : countedBid(view, viewer, prize, random);
  return { type: 'bid', rank: rankOf(card) };
};
