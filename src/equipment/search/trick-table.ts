import type { Seat } from '../../engine/game';
import type { Card } from '../cards';
import type { History } from '../trick-history';
import { above, below, bitOf, cell, codeOf, codesIn, flip, listSuit, masksOf } from './masks';
import { rankIn, suitIn, WHOLE_SUIT, type Code, type Mask, type Masks } from './masks';

export const SEATS = 4;
export const CARDS = 52;

/** What sets one game's tricks apart from another's. */
export interface TrickRules {
  /** A suit's place in `SUITS`, or -1 for none. */
  trumps: number;
  /** The suit that may not be led until one of it has been played, unless the leader has nothing else. */
  guarded: number;
  pointsOf: (card: Code) => number;
}

/** A hand of tricks at a table of four, made to be played out fast. It trusts that the cards played are legal. */
export class TrickTable {
  /** By seat. A hand that is not known is empty. */
  hands: Masks[] = [masksOf([]), masksOf([]), masksOf([]), masksOf([])];
  /** The cards not yet played. */
  live: Masks = [WHOLE_SUIT, WHOLE_SUIT, WHOLE_SUIT, WHOLE_SUIT];
  /** What each seat has taken. */
  tricks = [0, 0, 0, 0];
  points = [0, 0, 0, 0];
  /** How many cards have been played. */
  played = 0;
  /** Once a trick is led: its suit, the card and seat that are winning it, and the points in it. */
  led = 0;
  top: Code = 0;
  winner: Seat = 0;
  pot = 0;
  /** A bit for each suit that each seat has failed to follow. */
  private voids = 0;

  constructor(
    readonly rules: TrickRules,
    public turn: Seat,
  ) {}

  /** The hand of the seat on turn. A rule of thumb looks at no other. */
  get hand(): Masks {
    return this.hands[this.turn] as Masks;
  }

  /** How many cards lie in the trick. */
  get position(): number {
    return this.played % SEATS;
  }

  /** The cards of a suit that the other three hold between them. */
  out(suit: number): Mask {
    return cell(this.live, suit) & ~cell(this.hand, suit);
  }

  shownVoid(seat: Seat, suit: number): boolean {
    return (this.voids & (1 << (seat * SEATS + suit))) !== 0;
  }

  /** Whether the card would be winning the trick. */
  leadsWith(card: Code): boolean {
    if (this.position === 0) return true;
    return suitIn(card) === suitIn(this.top) ? card > this.top : suitIn(card) === this.rules.trumps;
  }

  /** The cards that following suit and the guarded suit allow, in the order of the deck. */
  playable(): Code[] {
    const { hand, led } = this;
    if (this.position > 0) return cell(hand, led) === 0 ? codesIn(hand) : listSuit(led, cell(hand, led));
    const { guarded } = this.rules;
    const leads = codesIn(hand, cell(this.live, guarded) === WHOLE_SUIT ? guarded : -1);
    return leads.length > 0 ? leads : codesIn(hand);
  }

  /** Whether two cards of the hand on turn are as good as each other, since nothing that matters lies between them. */
  alike(one: Code, other: Code): boolean {
    const suit = suitIn(one);
    if (suit !== suitIn(other) || this.rules.pointsOf(one) !== this.rules.pointsOf(other)) return false;
    const rivals = this.out(suit) | (this.position > 0 && suitIn(this.top) === suit ? bitOf(this.top) : 0);
    return below(above(rivals, rankIn(Math.min(one, other))), rankIn(Math.max(one, other))) === 0;
  }

  play(card: Code): void {
    const { turn, hand } = this;
    const suit = suitIn(card);
    if (this.position === 0) this.led = suit;
    else if (suit !== this.led) this.voids |= 1 << (turn * SEATS + this.led);
    if (this.leadsWith(card)) {
      this.top = card;
      this.winner = turn;
    }
    hand[suit] = cell(hand, suit) & ~bitOf(card);
    flip(this.live, card);
    this.pot += this.rules.pointsOf(card);
    this.turn = (turn + 1) % SEATS;
    if (++this.played % SEATS > 0) return;

    const { winner } = this;
    this.tricks[winner] = cell(this.tricks, winner) + 1;
    this.points[winner] = cell(this.points, winner) + this.pot;
    this.pot = 0;
    this.turn = winner;
  }

  copy(): TrickTable {
    const copy = new TrickTable(this.rules, this.turn);
    copy.hands = this.hands.map((hand) => hand.slice());
    copy.live = this.live.slice();
    copy.tricks = this.tricks.slice();
    copy.points = this.points.slice();
    copy.played = this.played;
    copy.led = this.led;
    copy.top = this.top;
    copy.winner = this.winner;
    copy.pot = this.pot;
    copy.voids = this.voids;
    return copy;
  }
}

/** What one seat has seen of a hand of tricks. */
export interface Seen extends History {
  hand: readonly Card[];
}

/** The table as the seat sees it. Before the first lead, the seat is on turn. */
export function tableOf(rules: TrickRules, { played, leaders, hand }: Seen, me: Seat): TrickTable {
  const table = new TrickTable(rules, leaders[0] ?? me);
  for (const card of played) table.play(codeOf(card));
  table.hands[me] = masksOf(hand.map(codeOf));
  return table;
}

/** One card from each set of equals, with the favourite first. */
export function distinctCards(table: TrickTable, playable: readonly Code[], favourite: Code): Code[] {
  const cards = [favourite];
  for (const card of playable) if (!cards.some((kept) => table.alike(kept, card))) cards.push(card);
  return cards;
}
