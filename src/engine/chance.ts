import { at, range } from './lists';

export interface Random {
  /** A whole number from 0 up to, and not including, `bound`. */
  random: (bound: number) => number;
  pick: <Item>(items: readonly Item[]) => Item;
  /** A shuffled copy. */
  shuffle: <Item>(items: readonly Item[]) => Item[];
}

export interface Deal<Card> {
  hands: Card[][];
  /** From the top. */
  stock: Card[];
}

/** Cards come through `deal` and `draw`, which are what a scenario can fix. */
export interface Chance extends Random {
  deal: <Card extends string>(deck: readonly Card[], handSizes: readonly number[]) => Deal<Card>;
  /** Takes one card out of a pile that has no order, so that nobody can know it beforehand. */
  draw: <Card extends string>(pile: Card[]) => Card;
  /** The first `count` seats in an order drawn by lot, such as who starts. A scenario keeps them in playing order. */
  lots: (count: number) => number[];
}

const WORD_RANGE = 2 ** 32;

/** Builds chance from a source of uniform 32-bit words. Stored logs depend on the order of its draws. */
export function chanceFrom(nextWord: () => number): Chance {
  function random(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1) throw new RangeError(`Can't choose among ${bound} things`);
    // Words in the last, partial cycle would favour the low numbers.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  }

  function shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = random(last + 1);
      [shuffled[last], shuffled[other]] = [at(shuffled, other), at(shuffled, last)];
    }
    return shuffled;
  }

  return {
    random,
    shuffle,
    pick: (items) => at(items, random(items.length)),
    draw: (pile) => at(pile.splice(random(pile.length), 1), 0),
    lots: (count) => shuffle(range(count)),
    deal(deck, handSizes) {
      const stock = shuffle(deck);
      return { hands: handSizes.map((size) => stock.splice(0, size)), stock };
    },
  };
}

/** Fast, repeatable and guessable: for bots, simulations and tests, never for a real deal. */
export function seededChance(seed: number): Chance {
  // A counter run through MurmurHash3's finaliser. The seed is mixed first so that neighbouring seeds differ.
  const mix = (input: number): number => {
    let word = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return (word ^ (word >>> 16)) >>> 0;
  };
  let counter = mix(seed) | 0;
  return chanceFrom(() => mix((counter = (counter + 0x9e3779b9) | 0)));
}
