import { at } from '../../engine/lists';
import { heightOf, suitOf, type Card } from '../../equipment/cards';
import { seatAt, winningCard, type Trick } from '../../equipment/tricks';
import { lacks, type Count } from './counting';
import { pointsIn, QUEEN, QUEEN_POINTS } from './scoring';
import { SEATS } from './shapes';

/** What playing a card is likely to bring. */
export interface Forecast {
  /** The chance of taking the trick. */
  taking: number;
  /** The points expected in the trick if it is taken. */
  points: number;
}

/** How often a player who can't follow suit throws a heart. */
const HEART_DISCARD = 0.6;

/** Assumes that those still to play will duck if they can, and drop the queen on us if they can. */
export function forecast(trick: Trick, card: Card, count: Count, firstTrick: boolean): Forecast {
  const cards = [...trick.cards, card];
  if (winningCard(cards) !== card) return { taking: 0, points: 0 };

  const led = suitOf(at(cards, 0));
  const lower = count.out[led].filter((other) => heightOf(other) < heightOf(card));
  const higher = count.out[led].slice(lower.length);
  const queenOut = count.out.S.includes(QUEEN);
  let taking = 1;
  let points = pointsIn(cards);
  for (let position = cards.length; position < SEATS; position++) {
    const seat = seatAt(trick, position, SEATS);
    const cannotDuck = lacks(count, seat, lower);
    const isVoid = cannotDuck * lacks(count, seat, higher);
    const staysUnder = 1 - cannotDuck + isVoid;
    taking *= staysUnder;
    if (firstTrick || staysUnder === 0) continue;

    const discarding = isVoid / staysUnder;
    const queenFalls = led === 'S' ? Number(lower.includes(QUEEN)) : discarding;
    if (queenOut) points += QUEEN_POINTS * count.holds(seat, QUEEN) * queenFalls;
    points +=
      led === 'H' ? 1 - discarding : discarding * HEART_DISCARD * (1 - lacks(count, seat, count.out.H));
  }
  // With three hands to play, someone has the higher cards, and must overtake if none lower are out.
  if (cards.length === 1 && lower.length === 0 && higher.length > 0) taking = 0;
  return { taking, points };
}
