import type { Refusal } from '../../engine/game';
import type { BoardProps } from '../../widgets/board';
import { SHIELDS, type Card } from './cards';
import { check } from './legal';
import { ownHand } from './seats';
import type { Hackers, Move, RefusalCode, Step } from './shapes';

type Source = Pick<BoardProps<Hackers>, 'view' | 'active' | 'sent' | 'explain'>;

export type Zone = 'hand' | 'files';
export type Toggle = 'bottom' | 'keep' | 'drop' | 'allow';

interface Picks {
  question?: number;
  /** In the order lifted. */
  cards: Card[];
  pile?: 'deck' | 'snoop';
  toggle?: Toggle;
  /** The card whose text is on show. */
  reading?: Card;
}

/** Where the cards that answer each step lie. */
const ZONES: Partial<Record<Step, Zone>> = {
  bench: 'hand',
  file: 'hand',
  remove: 'hand',
  defend: 'files',
  trim: 'files',
  pass: 'hand',
  discard: 'hand',
};

/** The move that the viewer is putting together. It drops when the question changes. */
export class Draft {
  private stored = $state.raw<Picks>({ cards: [] });

  constructor(private readonly source: () => Source) {}

  /** The step that the viewer can answer now, if any. Being `active` may only mean being free to shout. */
  get step(): Step | undefined {
    const { view, active, sent } = this.source();
    return active && !sent && view.seat === view.asked ? view.step : undefined;
  }

  get picks(): Picks {
    // Someone who is only reading a card should not lose it each time that another player moves.
    const { view } = this.source();
    const question = view.seat === view.asked ? view.question : undefined;
    return this.stored.question === question ? this.stored : { question, cards: [] };
  }

  get zone(): Zone | undefined {
    return this.step && ZONES[this.step];
  }

  /** The cards in the place of the hand, which at the start are the Hackers who might sit out. */
  get hand(): readonly Card[] {
    const { view } = this.source();
    if (view.seat !== view.asked) return ownHand(view);
    if (view.step === 'bench') return SHIELDS;
    return view.payload ? [view.payload] : ownHand(view);
  }

  get toggles(): Toggle[] {
    const { view } = this.source();
    const [card] = this.picks.cards;
    if (this.step === 'payload') return ['keep', 'drop'];
    if (this.step === 'defend') return ['allow'];
    const tapped: Move = card ? { type: 'file', card, end: 'bottom' } : { type: 'draw', end: 'bottom' };
    return this.step && !check(view, tapped) ? ['bottom'] : [];
  }

  get move(): Move | undefined {
    const { view } = this.source();
    const { cards, pile, toggle } = this.picks;
    const end = toggle === 'bottom' ? 'bottom' : 'top';
    let move: Move | undefined;
    if (pile) move = pile === 'deck' ? { type: 'draw', end } : { type: 'snoop' };
    else if (toggle === 'allow') move = { type: 'allow' };
    else if (view.payload && toggle === 'keep') move = { type: 'file', card: view.payload, end };
    else if (view.payload && toggle === 'drop') move = { type: 'return', card: view.payload };
    else if (cards[0]) move = this.moveWith(cards[0], cards[1] ?? null, end);
    return this.step && move && !check(view, move) ? move : undefined;
  }

  /** Why a card in the zone that is being asked about can't be lifted, if it can't. */
  refusal(card: Card): Refusal<RefusalCode> | undefined {
    return this.step === 'pass' ? undefined : check(this.source().view, this.moveWith(card, null, 'top'));
  }

  /** Any card can be read. One that answers the question is lifted too, or put back. */
  tapCard(card: Card, zone: Zone): void {
    const refusal = zone === this.zone ? this.refusal(card) : undefined;
    if (refusal) this.source().explain(refusal);
    if (refusal || zone !== this.zone) this.read(card);
    else this.lift(card);
  }

  private lift(card: Card): void {
    const { question, cards } = this.picks;
    const room = this.step === 'pass' ? 2 : 1;
    const lifted = cards.includes(card)
      ? cards.filter((other) => other !== card)
      : [...cards.slice(0, room - 1), card];
    this.stored = { question, cards: lifted, reading: card };
  }

  tapPile(pile: 'deck' | 'snoop'): void {
    const { view, explain } = this.source();
    const reading = pile === 'snoop' ? (view.snoop ?? undefined) : undefined;
    const refusal = pile === 'deck' ? check(view, { type: 'draw', end: 'top' }) : undefined;
    if (this.step !== 'draw') this.read(reading);
    else if (refusal) explain(refusal);
    else this.stored = { question: view.question, cards: [], pile, reading };
  }

  tapToggle(toggle: Toggle): void {
    const { picks } = this;
    this.stored = {
      ...picks,
      cards: toggle === 'allow' ? [] : picks.cards,
      pile: this.step === 'draw' ? 'deck' : undefined,
      toggle: picks.toggle === toggle ? undefined : toggle,
    };
  }

  private read(reading: Card | undefined): void {
    this.stored = { ...this.picks, reading };
  }

  private moveWith(card: Card, second: Card | null, end: 'top' | 'bottom'): Move {
    const { step } = this.source().view;
    if (step === 'file') return { type: 'file', card, end };
    if (step === 'pass') return { type: 'pass', left: card, right: second };
    if (step === 'bench' || step === 'remove') return { type: step, card };
    return { type: step === 'defend' ? 'shield' : 'return', card };
  }
}
