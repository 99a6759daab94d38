import type { Seat } from '../../engine/game';
import { extended } from './rules';
import type { End, Move, View } from './shapes';
import type { BoardText } from './text/en';

interface Chosen {
  question: number;
  end: End;
  move?: Move;
}

/** The move that a player has lifted and not yet confirmed. It drops when the question changes. */
export class Choice {
  private chosen = $state.raw<Chosen>();

  constructor(private readonly view: () => View) {}

  private get current(): Chosen {
    const { question } = this.view();
    return this.chosen?.question === question ? this.chosen : { question, end: 'after' };
  }

  get end(): End {
    return this.current.end;
  }

  get move(): Move | undefined {
    return this.current.move;
  }

  get letter(): string | undefined {
    const { move } = this;
    return move && 'letter' in move ? move.letter : undefined;
  }

  withLetter(letter: string): Move {
    return this.view().letters ? { type: 'add', end: this.end, letter } : { type: 'start', letter };
  }

  lift(move: Move | undefined): void {
    this.chosen = { ...this.current, move };
  }

  is(move: Move): boolean {
    return JSON.stringify(move) === JSON.stringify(this.move);
  }

  /** A lifted letter goes along. */
  chooseEnd(end: End): void {
    const { letter } = this;
    this.chosen = { ...this.current, end };
    this.lift(letter ? this.withLetter(letter) : undefined);
  }
}

export function describe(move: Move, view: View, nameOf: (seat: Seat) => string, words: BoardText): string {
  const { confirm } = words;
  switch (move.type) {
    case 'start':
      return confirm.letter(move.letter);
    case 'add':
      return confirm.letter(extended(view.letters, move.end, move.letter));
    case 'protest':
      return move.grounds === 'word'
        ? confirm.word(view.letters)
        : confirm.impossible(nameOf(view.last?.seat ?? view.turn));
    case 'veto':
      return confirm.veto(nameOf(move.seat ?? view.seats - 1));
    case 'defend':
      return words.defence.send;
    default:
      return confirm[move.type];
  }
}
