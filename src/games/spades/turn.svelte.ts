import type { Refusal } from '../../engine/game';
import type { Card } from '../../equipment/cards';
import type { BoardProps } from '../../widgets/board';
import { check, isDecided } from './legal';
import { notation } from './notation';
import type { Move, RefusalCode, Spades } from './shapes';

type Source = Pick<BoardProps<Spades>, 'view' | 'active' | 'sent'>;

/** The viewer's own cards, and the bid or card that they have lifted and not yet confirmed. */
export class Turn {
  private chosen = $state.raw<{ question: string | undefined; move: Move }>();

  constructor(private readonly source: () => Source) {}

  /** Names what the viewer can answer now, if anything. Being `active` may only mean being free to concede. */
  get question(): string | undefined {
    const { view, active, sent } = this.source();
    if (!active || sent || view.seat !== view.turn) return undefined;
    return [view.sheet.length, view.phase, view.played.length, view.hand.length].join(' ');
  }

  /** It drops when the question changes. */
  get lifted(): Move | undefined {
    return this.question && this.chosen?.question === this.question ? this.chosen.move : undefined;
  }

  /** What confirming would do. The offer to finish stands back for a lifted card. */
  get move(): Move | undefined {
    return this.lifted ?? (this.question && isDecided(this.source().view) ? { type: 'finish' } : undefined);
  }

  get selected(): Card[] {
    return this.lifted && 'card' in this.lifted ? [this.lifted.card] : [];
  }

  /** The card of a move that is on its way, which is shown as gone already. */
  get leaving(): Card[] {
    const { view, sent } = this.source();
    return view.hand.filter((card) => sent && 'card' in sent && sent.card === card);
  }

  get hand(): Card[] {
    return this.source().view.hand.filter((card) => !this.leaving.includes(card));
  }

  get takesCard(): boolean {
    return this.question !== undefined && this.source().view.phase !== 'bidding';
  }

  get dimmed(): Card[] {
    return this.takesCard ? this.hand.filter((card) => this.refusal(card)) : [];
  }

  moveWith(card: Card): Move {
    return { type: this.source().view.phase === 'exchanging' ? 'give' : 'play', card };
  }

  refusal(card: Card): Refusal<RefusalCode> | undefined {
    return check(this.source().view, this.moveWith(card));
  }

  isLifted(move: Move): boolean {
    return this.lifted !== undefined && notation.format(this.lifted) === notation.format(move);
  }

  toggle(move: Move): void {
    this.chosen = this.isLifted(move) ? undefined : { question: this.question, move };
  }
}
