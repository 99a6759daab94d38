import type { Refusal } from '../../engine/game';
import { at } from '../../engine/lists';
import { sortCards, type Card } from '../../equipment/cards';
import type { BoardProps } from '../../widgets/board';
import { Lift } from '../../widgets/lift.svelte';
import { checkPlay } from './legal';
import { PASS_SIZE, type Hearts, type Move, type RefusalCode } from './shapes';

type Source = Pick<BoardProps<Hearts>, 'view' | 'active' | 'sent'>;

/** The viewer's own cards, and the move that they are putting together. */
export class Turn {
  readonly lift = new Lift(() => ({ question: this.question, count: this.passing ? PASS_SIZE : 1 }));

  readonly passing: boolean = $derived.by(() => this.source().view.phase === 'passing');

  /** Names what the viewer can answer now, if anything. */
  readonly question: string | undefined = $derived.by(() => {
    const { view, active, sent } = this.source();
    return active && !sent ? `${view.sheet.length} ${view.phase} ${view.played.length}` : undefined;
  });

  /** The cards of a move that is on its way, which are shown as gone already. */
  readonly leaving: Card[] = $derived.by(() => {
    const { view, sent } = this.source();
    if (!sent) return [];
    return view.hand.filter((card) =>
      sent.type === 'pass' ? sent.cards.includes(card) : sent.card === card,
    );
  });

  readonly hand: Card[] = $derived.by(() =>
    this.source().view.hand.filter((card) => !this.leaving.includes(card)),
  );

  readonly dimmed: Card[] = $derived(this.question ? this.hand.filter((card) => this.refusal(card)) : []);

  /** The move that the lifted cards make, once there are enough of them. */
  readonly move: Move | undefined = $derived.by(() => {
    const { cards, complete } = this.lift;
    if (!complete) return undefined;
    return this.passing ? { type: 'pass', cards: sortCards(cards) } : { type: 'play', card: at(cards, 0) };
  });

  constructor(private readonly source: () => Source) {}

  refusal(card: Card): Refusal<RefusalCode> | undefined {
    const { hand, played } = this.source().view;
    if (!this.passing) return checkPlay(hand, played, card);
    return this.lift.complete && !this.lift.cards.includes(card) ? { code: 'passThree' } : undefined;
  }
}
