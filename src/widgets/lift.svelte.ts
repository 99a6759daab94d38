import type { Card } from '../equipment/cards';

interface Source {
  /** Names what is being asked, and is undefined while nothing is. */
  question: string | undefined;
  /** How many cards answer it. */
  count: number;
}

/** The cards that a player has lifted and not yet confirmed. They drop when the question changes. */
export class Lift {
  private lifted = $state.raw<{ question?: string; cards: Card[] }>({ cards: [] });

  constructor(private readonly source: () => Source) {}

  get cards(): Card[] {
    return this.lifted.question === this.source().question ? this.lifted.cards : [];
  }

  get complete(): boolean {
    return this.cards.length === this.source().count;
  }

  set(cards: Card[]): void {
    this.lifted = { question: this.source().question, cards };
  }

  /** Lifts a card or puts it back. One too many takes the place of the earliest. */
  toggle(card: Card): void {
    const { question, count } = this.source();
    const cards = this.cards.includes(card)
      ? this.cards.filter((other) => other !== card)
      : [...this.cards, card].slice(-count);
    this.lifted = { question, cards };
  }
}
