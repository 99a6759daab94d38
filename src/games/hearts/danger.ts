import { above, below, cell, HEARTS, holds, lowestRank, rankIn, sizeOf } from '../../equipment/search/masks';
import { SPADES, type Mask, type Masks } from '../../equipment/search/masks';
import { QUEEN_CODE } from './table';

/** Roughly in points. The values come from a search over hands between bots. */
const DANGER = {
  /** A master heart with no low heart to hide behind, and what each heart that is out adds to that. */
  topHeart: 1.3,
  heartPerHeart: 0.22,
  /** The same in another suit. */
  topCard: 3.1,
  cardPerHeart: 0.16,
  /** What is added to each of those while someone else could drop the queen on it. */
  queenOut: 1.5,
  queenOutHeart: 1.9,
  /** What is added to a card that could win us the lead while we hold her. */
  queenHeld: 0.84,
  /** The share of a card's danger that is left for each very low card beneath it. */
  cover: 0.28,
  /** The queen, by the number of our other spades. */
  queen: [10.5, 5.4, 2.4, 1.4, 1, 0.4],
  /** The ace or king of spades while the queen is out, by the number of our spades below her. */
  honour: [6, 3.4, 1.9, 1.3, 0.93],
  /** The share of all danger that a short suit removes by offering discards, by its length. */
  relief: [0.33, 0.14, 0.054],
  /** How much of that a short suit brings if it is hearts, or spades. */
  heartRelief: 2.2,
  spadeRelief: 0.4,
};

const QUEEN_RANK = rankIn(QUEEN_CODE);

const byLength = (values: readonly number[], length: number): number =>
  values[Math.min(length, values.length - 1)] ?? 0;

/** How likely these cards of one suit are to be left winning tricks. */
function exposure(held: Mask, out: Mask): number {
  if (out === 0) return 0;
  const step = 1 / sizeOf(out);
  let total = 0;
  let uncovered = 1;
  for (let left = held; left !== 0; left &= left - 1) {
    const height = sizeOf(below(out, lowestRank(left))) * step;
    total += uncovered * height;
    uncovered *= DANGER.cover + (1 - DANGER.cover) * height;
  }
  return total;
}

/** The danger of being forced to take the queen, by holding her or a spade above her. */
function queenDanger(spades: Mask, queenOut: boolean): number {
  if (spades & (1 << QUEEN_RANK)) return byLength(DANGER.queen, sizeOf(spades) - 1);
  if (!queenOut) return 0;
  const low = sizeOf(below(spades, QUEEN_RANK));
  return sizeOf(above(spades, QUEEN_RANK)) * byLength(DANGER.honour, low);
}

/** Estimates the points that a hand will take, given the cards that the others hold. */
export class Danger {
  private readonly queenOut: boolean;
  private readonly queenHeld: boolean;
  /** By suit, so that a change to one suit is quick to judge. */
  private readonly threats: number[];
  private readonly shares: number[];

  constructor(
    hand: Masks,
    private readonly out: Masks,
  ) {
    this.queenOut = holds(out, QUEEN_CODE);
    this.queenHeld = holds(hand, QUEEN_CODE);
    this.threats = [0.5, 0.5, 0.5, 0.5];
    this.shares = [0.5, 0.5, 0.5, 0.5];
    for (let suit = 0; suit < hand.length; suit++) {
      this.threats[suit] = this.threat(suit, cell(hand, suit));
      this.shares[suit] = this.share(suit, cell(hand, suit));
    }
  }

  /** The danger if the hand held these cards of one suit instead. */
  with(changed: number, held: Mask): number {
    let threat = this.threat(changed, held);
    let share = this.share(changed, held);
    for (let suit = 0; suit < this.threats.length; suit++) {
      if (suit === changed) continue;
      threat += this.threats[suit] ?? 0;
      share *= this.shares[suit] ?? 1;
    }
    return threat * share;
  }

  private threat(suit: number, held: Mask): number {
    const hearts = sizeOf(cell(this.out, HEARTS));
    const exposed = exposure(held, cell(this.out, suit));
    if (suit === HEARTS)
      return (
        exposed *
        (DANGER.topHeart + DANGER.heartPerHeart * hearts + (this.queenOut ? DANGER.queenOutHeart : 0))
      );
    const top = DANGER.topCard + DANGER.cardPerHeart * hearts;
    if (suit === SPADES) return exposed * top + queenDanger(held, this.queenOut);
    return exposed * (top + (this.queenOut ? DANGER.queenOut : 0) + (this.queenHeld ? DANGER.queenHeld : 0));
  }

  /** A short suit brings discards only if the others still have enough of it to lead. */
  private share(suit: number, held: Mask): number {
    const length = sizeOf(held);
    if (length >= DANGER.relief.length || sizeOf(cell(this.out, suit)) <= length) return 1;
    const scale = suit === HEARTS ? DANGER.heartRelief : suit === SPADES ? DANGER.spadeRelief : 1;
    return 1 - scale * byLength(DANGER.relief, length);
  }
}
