// A quick model of the game, for the hard bot. Cards are numbers, and every seat follows a short rule of thumb.
import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { DECK, RANKS, SUITS, type Card } from '../../equipment/cards';
import { powerOf, seatAfter, topOf } from './legal';
import type { Move, Power, View } from './shapes';

export const numberOf = (card: Card): number => DECK.indexOf(card);
export const suitNumber = (card: number): number => (card / RANKS.length) | 0;
const rankNumber = (card: number): number => card % RANKS.length;

/** A player with this few cards is about to go out. */
export const DANGER = 2;
/** A game that has not ended after this many turns for each seat is judged as it stands. */
const TURNS_PER_SEAT = 25;

/** Where all the cards might be. The stock is drawn from its end. */
export interface Guess {
  hands: number[][];
  stock: number[];
  /** All but the top one, in the order in which they would come back as a new stock. */
  discards: number[];
}

export class Playout {
  private readonly powers: (Power | undefined)[];
  private readonly lengths = new Int16Array(SUITS.length);
  private readonly first: { top: number; suit: number };
  hands: number[][] = [];
  private stock: number[] = [];
  private discards: number[] = [];
  private top = 0;
  private suit = 0;
  private turn: Seat = 0;
  private direction = 1;
  private penalty = 0;
  private winner: Seat | undefined;

  constructor(private readonly view: View) {
    this.powers = DECK.map((card) => powerOf(view.house, card));
    const top = numberOf(topOf(view.pile));
    this.first = { top, suit: view.wish ? SUITS.indexOf(view.wish) : suitNumber(top) };
  }

  /** Makes the move and plays on. Gives the winner, if there is one in time. */
  run(move: Move, { hands, stock, discards }: Guess): Seat | undefined {
    this.hands = hands.map((hand) => hand.slice());
    this.stock = stock.slice();
    this.discards = discards.slice();
    ({ top: this.top, suit: this.suit } = this.first);
    ({ turn: this.turn, direction: this.direction, penalty: this.penalty } = this.view);
    this.winner = undefined;

    const hand = at(this.hands, this.turn);
    if (move.type === 'play') this.play(hand, hand.indexOf(numberOf(move.card)));
    else if (move.type === 'draw') this.draw(hand);
    else if (move.type === 'wish') this.suit = SUITS.indexOf(move.suit);
    this.advance();
    for (let left = TURNS_PER_SEAT * hands.length; left > 0 && !this.isOver(); left--) this.takeTurn();
    return this.winner;
  }

  private isOver(): boolean {
    return this.winner !== undefined;
  }

  private advance(): void {
    this.turn = seatAfter(this.turn, this.direction, this.hands.length);
  }

  private fits(card: number): boolean {
    const power = this.powers[card];
    if (this.penalty > 0) return power === 'drawTwo';
    if (power === 'wish') return this.powers[this.top] !== 'wish';
    return suitNumber(card) === this.suit || rankNumber(card) === rankNumber(this.top);
  }

  private countSuits(hand: number[]): void {
    const { lengths } = this;
    lengths[0] = lengths[1] = lengths[2] = lengths[3] = 0;
    for (const card of hand)
      if (this.powers[card] !== 'wish') lengths[suitNumber(card)] = (lengths[suitNumber(card)] ?? 0) + 1;
  }

  private held(step: number): number {
    return at(this.hands, seatAfter(this.turn, step, this.hands.length)).length;
  }

  private appeal(card: number): number {
    const power = this.powers[card];
    const length = this.lengths[suitNumber(card)] ?? 0;
    if (!power) return 2 * length;
    if (power === 'wish') return -20;
    const urgency = this.held(this.direction) <= DANGER ? 10 : 0;
    if (power === 'drawTwo') return 2 * length + urgency - 3;
    if (power === 'skip') return 2 * length + (this.hands.length > 2 ? urgency + 1 : length > 1 ? 15 : -2);
    return 2 * length + Math.sign(this.held(-this.direction) - this.held(this.direction)) * (1 + urgency);
  }

  private takeTurn(): void {
    const hand = at(this.hands, this.turn);
    let [best, most] = [-1, -Infinity];
    for (let place = 0; place < hand.length; place++) {
      const card = hand[place] ?? 0;
      if (!this.fits(card)) continue;
      if (best < 0) this.countSuits(hand);
      const worth = this.appeal(card);
      if (worth <= most) continue;
      best = place;
      most = worth;
    }
    if (best >= 0) this.play(hand, best);
    else this.draw(hand);
    this.advance();
  }

  /** A penalty ends the turn, since a view does not say whether the table plays otherwise. */
  private draw(hand: number[]): void {
    const { penalty } = this;
    this.penalty = 0;
    for (let owed = Math.max(1, penalty); owed > 0; owed--) {
      if (this.stock.length === 0) [this.stock, this.discards] = [this.discards.reverse(), []];
      const card = this.stock.pop();
      if (card === undefined) return;
      hand.push(card);
      if (penalty === 0 && this.fits(card)) this.play(hand, hand.length - 1);
    }
  }

  private play(hand: number[], place: number): void {
    const card = at(hand, place);
    hand[place] = at(hand, hand.length - 1);
    hand.pop();
    this.discards.push(this.top);
    this.top = card;
    this.suit = suitNumber(card);
    if (hand.length === 0) this.winner = this.turn;

    const power = this.powers[card];
    if (power === 'drawTwo') this.penalty += 2;
    else if (power === 'skip') this.advance();
    else if (power === 'reverse') this.direction = -this.direction;
    else if (power === 'wish') {
      this.countSuits(hand);
      this.suit = this.lengths.indexOf(Math.max(...this.lengths));
    }
  }
}
