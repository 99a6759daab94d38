import { at } from '../../engine/lists';
import type { Card } from '../../equipment/cards';
import type { BoardProps } from '../../widgets/board';
import { check, choices } from './legal';
import type { MauMau, Move } from './shapes';

type Source = Pick<BoardProps<MauMau>, 'view' | 'active' | 'sent'>;

/** The viewer's own cards, and the move that they have picked and not yet confirmed. */
export class Turn {
  private picked = $state.raw<{ moves: number; move: Move }>();

  constructor(private readonly source: () => Source) {}

  get asked(): boolean {
    const { active, sent } = this.source();
    return active && !sent;
  }

  get choices(): Move[] {
    return this.asked ? choices(this.source().view) : [];
  }

  /** The card of a move that is on its way, which is shown as played already. */
  get leaving(): Card | undefined {
    const { sent } = this.source();
    return sent?.type === 'play' ? sent.card : undefined;
  }

  get hand(): Card[] {
    const { hand } = this.source().view;
    const place = hand.findIndex((card) => card === this.leaving);
    return place < 0 ? hand : hand.toSpliced(place, 1);
  }

  get dimmed(): Card[] {
    const { view } = this.source();
    if (!this.asked || view.stage === 'wish') return [];
    return view.hand.filter((card) => check(view, { type: 'play', card }));
  }

  /** What confirming would do. A draw or a pass needs no picking where there is nothing else. */
  get move(): Move | undefined {
    const { choices: open, picked } = this;
    if (open.length === 1 && at(open, 0).type !== 'play') return open[0];
    return this.asked && picked?.moves === this.source().view.moves ? picked.move : undefined;
  }

  /** The draw or pass that is allowed although a card could be played. */
  get alternative(): Move | undefined {
    const open = this.choices;
    return open.length > 1 ? open.find(({ type }) => type === 'draw' || type === 'pass') : undefined;
  }

  pick(move: Move | undefined): void {
    this.picked = move && { moves: this.source().view.moves, move };
  }
}
