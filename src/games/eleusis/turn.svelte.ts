import { at } from '../../engine/lists';
import type { BoardProps } from '../../widgets/board';
import type { Card } from './cards';
import { checkProphecy, owedBy } from './legal';
import { LONGEST_STRING, type Eleusis, type Move } from './shapes';

interface Plan {
  /** Places in the hand, in playing order. */
  lifted: number[];
  noPlay: boolean;
  prophesy: boolean;
}

const NO_PLAN: Plan = { lifted: [], noPlay: false, prophesy: false };

/** What a Scientist means to play. It is dropped when their turn ends. */
export class Turn {
  private kept = $state.raw<{ question?: string; plan: Plan }>({ plan: NO_PLAN });

  constructor(private readonly props: () => BoardProps<Eleusis>) {}

  private get question(): string | undefined {
    const { view, active, sent } = this.props();
    return active && !sent && owedBy(view).includes('play') ? `${view.deus}-${view.plays.length}` : undefined;
  }

  get open(): boolean {
    return this.question !== undefined;
  }

  get plan(): Plan {
    return this.open && this.kept.question === this.question ? this.kept.plan : NO_PLAN;
  }

  get cards(): Card[] {
    return this.plan.lifted.map((place) => at(this.props().view.hand, place));
  }

  get move(): Move | undefined {
    const { noPlay, prophesy, lifted } = this.plan;
    if (noPlay) return { type: 'noPlay', prophesy };
    return lifted.length > 0 ? { type: 'play', cards: this.cards, prophesy } : undefined;
  }

  toggleCard(place: number): void {
    const { lifted } = this.plan;
    if (lifted.includes(place)) this.change({ lifted: lifted.filter((other) => other !== place) });
    else if (lifted.length === LONGEST_STRING) this.props().explain({ code: 'oneToFour' });
    else this.change({ lifted: [...lifted, place], noPlay: false });
  }

  toggleNoPlay(): void {
    this.change({ noPlay: !this.plan.noPlay, lifted: [] });
  }

  toggleProphecy(): void {
    const refusal = checkProphecy(this.props().view);
    if (refusal) this.props().explain(refusal);
    else this.change({ prophesy: !this.plan.prophesy });
  }

  private change(changes: Partial<Plan>): void {
    this.kept = { question: this.question, plan: { ...this.plan, ...changes } };
  }
}
