import { seededChance } from '../../src/engine/chance';
import { Play } from '../../src/engine/play';
import { notation } from '../../src/games/eleusis/notation';
import { rules } from '../../src/games/eleusis/rules';
import type { Eleusis } from '../../src/games/eleusis/shapes';

/** A game of Eleusis that is driven by notation, with Deus's clerk at work as on a real device. */
export class Bench {
  readonly chance = seededChance(1);
  readonly play: Play<Eleusis>;

  constructor(seats = 4, options = {}) {
    this.play = new Play(rules, seats, { rounds: 8, deck: 'any', ...options });
    this.play.begin(this.chance);
  }

  get state() {
    return this.play.state;
  }

  get sizes() {
    return this.play.view(null).handSizes;
  }

  /** Gives the code of the refusal, if there is one. */
  attempt(seat: number, text: string) {
    const parsed = notation.parse(text);
    const refusal = 'refusal' in parsed ? parsed.refusal : this.play.refusal(seat, parsed.move);
    if (refusal) return refusal.code;
    this.play.move(seat, parsed.move, this.chance);
    this.goOn();
  }

  /** Each line is a seat and its move. */
  do(...lines: string[]) {
    for (const line of lines) {
      const refusal = this.attempt(Number(line[0]), line.slice(2));
      if (refusal) throw new Error(`"${line}" was refused: ${refusal}`);
    }
    return this;
  }

  happen(type: 'timeout' | 'leave' | 'join', seat: number) {
    this.play.happen({ type, seat }, this.chance);
    this.goOn();
    return this;
  }

  private goOn() {
    for (let next = this.play.clerkMove(); next; next = this.play.clerkMove()) {
      this.play.move(next.seat, next.move, this.chance);
    }
    if (this.play.betweenHands && !this.play.outcome) this.play.begin(this.chance);
  }
}

/** The first round, with the two of spades as starter and these hands from seat 1 on. Only red is right unless told. */
export function roundWith(hands: string[], rule = 'auto live', options = {}) {
  const bench = new Bench(hands.length + 1, options).do(`0 rule 1 standard: ${rule}`);
  bench.state.starter = '2S';
  bench.state.hands = [[], ...hands.map((hand) => hand.split(' '))];
  return bench;
}

/** So many of one card, as a hand. */
export const many = (card: string, count: number) => Array(count).fill(card).join(' ');
