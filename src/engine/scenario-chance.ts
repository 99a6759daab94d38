import { type Chance, type Deal, seededChance } from './chance';
import { at, range, sum } from './lists';
import { BadScenario, type FaultCode, type FixedDeal } from './scenario-input';

/** Fixed, so that what a scenario leaves open comes out the same on every run. */
const SEED = 1;
const OPEN_DEAL: FixedDeal = { hands: [], stock: [] };

/** The cards that a game deals or draws from, and how many go to each seat. */
interface Pack<Card extends string = string> {
  deck: readonly Card[];
  handSizes: readonly number[];
}

/** Finds a deal's cards in the pack, or says why it can't come from that pack. */
function place<Card extends string>(
  fixed: FixedDeal,
  index: number,
  { deck, handSizes }: Pack<Card>,
): Deal<Card> & { open: Card[] } {
  const fault = (code: FaultCode, detail: string | number): BadScenario =>
    new BadScenario({ code, detail: String(detail), deal: index });

  const open = [...deck];
  function take(name: string): Card {
    const isNamed = (card: Card): boolean => card.toUpperCase() === name.trim().toUpperCase();
    const position = open.findIndex(isNamed);
    if (position < 0) throw fault(deck.some(isNamed) ? 'repeatedCard' : 'unknownCard', name);
    return at(open.splice(position, 1), 0);
  }

  if (fixed.hands.length > handSizes.length) {
    throw fault(handSizes.length === 0 ? 'dealsNoHands' : 'tooManyHands', handSizes.length);
  }
  const hands = handSizes.map((size, seat) => {
    const names = fixed.hands[seat] ?? [];
    if (names.length > size) throw fault('handTooLong', size);
    return names.map(take);
  });
  const stock = fixed.stock.map(take);
  const stockSize = deck.length - sum(handSizes);
  if (stock.length > stockSize) throw fault('stockTooLong', stockSize);
  return { hands, stock, open };
}

/** Chance whose cards follow a scenario's deals. Whatever they leave open is random. */
export class RiggedChance implements Chance {
  private readonly fair = seededChance(SEED);
  readonly random = this.fair.random;
  readonly pick = this.fair.pick;
  readonly shuffle = this.fair.shuffle;
  readonly lots = range;

  private hand = -1;
  /** Only a hand's first `deal` or `draw` says which cards its fixed deal refers to. */
  private placed = false;
  private toDraw: string[] = [];
  private lastPack: Pack = { deck: [], handSizes: [] };

  constructor(private readonly deals: readonly FixedDeal[]) {}

  /** Call before each `Play.begin`. */
  nextHand(): void {
    this.hand++;
    this.placed = false;
    this.toDraw = [];
  }

  readonly deal = <Card extends string>(deck: readonly Card[], handSizes: readonly number[]): Deal<Card> => {
    if (this.placed) return this.fair.deal(deck, handSizes);
    const { hands, stock, open } = this.placeHand({ deck: [...deck], handSizes });
    const rest = this.shuffle(open);
    return {
      hands: hands.map((hand, seat) => [...hand, ...rest.splice(0, at(handSizes, seat) - hand.length)]),
      stock: [...stock, ...rest],
    };
  };

  readonly draw = <Card extends string>(pile: Card[]): Card => {
    if (!this.placed) this.toDraw = this.placeHand({ deck: [...pile], handSizes: [] }).stock;
    const position = pile.findIndex((card) => card === this.toDraw[0]);
    if (position < 0) return this.fair.draw(pile);
    this.toDraw.shift();
    return at(pile.splice(position, 1), 0);
  };

  /** Holds the deals that play never reached to the last pack that it did use. */
  checkUnusedDeals(): void {
    const firstUnused = this.placed ? this.hand + 1 : this.hand;
    this.deals.forEach((fixed, index) => {
      if (index >= firstUnused) place(fixed, index, this.lastPack);
    });
  }

  private placeHand<Card extends string>(pack: Pack<Card>): Deal<Card> & { open: Card[] } {
    this.placed = true;
    this.lastPack = pack;
    return place(this.deals[this.hand] ?? OPEN_DEAL, this.hand, pack);
  }
}
