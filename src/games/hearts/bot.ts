import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot } from '../../engine/kit';
import { at, sum } from '../../engine/lists';
import { heightOf, suitOf, type Card } from '../../equipment/cards';
import { trickAt, tricksFinished } from '../../equipment/trick-history';
import { winningSeat, type Trick } from '../../equipment/tricks';
import { countCards, type Count } from './counting';
import { dangerOf } from './danger';
import { forecast } from './forecast';
import { penaltiesTaken } from './history';
import { playableCards } from './legal';
import { isHeart, isPenalty, pointsIn, QUEEN } from './scoring';
import { PASS_SIZE, SEATS, type Hearts, type Move, type View } from './shapes';

/** Roughly in points, like the danger of a hand. */
export const WORTH = {
  /** The cost of winning the lead, when the best card to lead next would surely take its trick. */
  lead: 1,
  /** Leading a low spade while someone else has the queen. */
  flush: 0.8,
  /** Each point given to someone else. */
  dump: 0.15,
  /** Taking a point from a player who is shooting the moon. */
  stopMoon: 8,
  /** One player with this many hearts, when nobody else has a point, is taken to be shooting the moon. */
  moonAlarm: 6,
};

function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item {
  const costs = items.map(costOf);
  return at(items, costs.indexOf(Math.min(...costs)));
}

function without(hand: readonly Card[], cards: readonly Card[]): Card[] {
  return hand.filter((card) => !cards.includes(card));
}

function combinations(cards: readonly Card[], size: number): Card[][] {
  if (size === 0) return [[]];
  return cards.flatMap((card, index) =>
    combinations(cards.slice(index + 1), size - 1).map((rest) => [card, ...rest]),
  );
}

/** Passes whichever three cards leave the safest hand. */
function choosePass({ hand }: View, count: Count): Card[] {
  // Low spades are kept, as cover for a queen, king or ace that may be on its way to us.
  const cover = hand.filter((card) => suitOf(card) === 'S' && heightOf(card) < heightOf(QUEEN));
  const spare = without(hand, cover);
  return cheapest(combinations(spare.length < PASS_SIZE ? hand : spare, PASS_SIZE), (cards) => {
    const out = cards.includes(QUEEN) ? { ...count.out, S: [...count.out.S, QUEEN] } : count.out;
    return dangerOf(without(hand, cards), out);
  });
}

function moonThreat(view: View, me: Seat): Seat | undefined {
  const taken = penaltiesTaken(view);
  const shooter = taken.findIndex((cards) => cards.filter(isHeart).length >= WORTH.moonAlarm);
  const alone = taken.filter((cards) => cards.length > 0).length === 1;
  return alone && shooter >= 0 && shooter !== me ? shooter : undefined;
}

/** What a card that can't take the trick does to our hopes of stopping a moon. */
function moonCost(trick: Trick, card: Card, shooter: Seat): number {
  if (!isHeart(card)) return 0;
  // A heart on anyone else's trick ends the attempt. Otherwise high hearts are kept, to win one with.
  const shooterHasPlayed = (shooter - trick.leader + SEATS) % SEATS < trick.cards.length;
  if (shooterHasPlayed && winningSeat(trick, SEATS) !== shooter) return -WORTH.stopMoon;
  return (WORTH.stopMoon * heightOf(card)) / heightOf('AH');
}

/** Plays the card for which this trick and the hand that is left are together expected to cost least. */
function choosePlay(view: View, me: Seat, count: Count): Card {
  const trick = trickAt(view, tricksFinished(view));
  const shooter = moonThreat(view, me);
  const canFlush =
    trick.cards.length === 0 &&
    count.out.S.includes(QUEEN) &&
    !view.hand.some((card) => card === 'KS' || card === 'AS');

  return cheapest(playableCards(view.hand, view.played), (card) => {
    const rest = without(view.hand, [card]);
    const { taking, points } = forecast(trick, card, count, view.played.length < SEATS);
    const nextLeads =
      taking > 0 ? rest.map((lead) => forecast({ leader: me, cards: [] }, lead, count, false)) : [];
    const leadCost =
      nextLeads.length > 0 ? Math.min(...nextLeads.map((next) => next.taking * next.points)) : 0;
    const costs = [
      dangerOf(rest, count.out),
      taking * (points + WORTH.lead * leadCost),
      -(1 - taking) * WORTH.dump * pointsIn([card]),
      canFlush && suitOf(card) === 'S' ? -WORTH.flush : 0,
      // Between cards that are otherwise equal, the higher goes first.
      -heightOf(card) / 1000,
    ];
    if (shooter !== undefined) {
      const scores = [...trick.cards, card].some(isPenalty);
      costs.push(scores ? -taking * WORTH.stopMoon : 0, (1 - taking) * moonCost(trick, card, shooter));
    }
    return sum(costs);
  });
}

function randomMove({ phase, hand, played }: View, random: Random): Move {
  if (phase === 'passing') return { type: 'pass', cards: random.shuffle(hand).slice(0, PASS_SIZE) };
  return { type: 'play', card: random.pick(playableCards(hand, played)) };
}

/** A beginner's idea of the game: give away high cards, and always play low. */
function naiveMove({ phase, hand, played }: View): Move {
  if (phase !== 'passing') return { type: 'play', card: cheapest(playableCards(hand, played), heightOf) };
  const highestFirst = [...hand].sort((first, second) => heightOf(second) - heightOf(first));
  return { type: 'pass', cards: highestFirst.slice(0, PASS_SIZE) };
}

export const bot: Bot<Hearts> = (view, level, random) => {
  if (view.seat === null) throw new Error('A bot needs the view of a seat');
  if (level === 'random') return randomMove(view, random);
  if (level === 'easy') return naiveMove(view);
  const count = countCards(view, view.seat);
  if (view.phase === 'passing') return { type: 'pass', cards: choosePass(view, count) };
  return { type: 'play', card: choosePlay(view, view.seat, count) };
};
