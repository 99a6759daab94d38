import { HAND_SIZE, ITEMS, type Item, type Lot } from './shapes';

export const countOf = (hand: readonly Item[], item: Item): number =>
  hand.filter((held) => held === item).length;

export const sortHand = (hand: readonly Item[]): Item[] =>
  hand.toSorted((first, second) => ITEMS.indexOf(first) - ITEMS.indexOf(second));

/** All the cards of each item that the hand has. */
export const setsIn = (hand: readonly Item[]): Lot[] =>
  [...new Set(hand)].map((item) => ({ item, count: countOf(hand, item) }));

export const largestSet = (hand: readonly Item[]): number =>
  Math.max(0, ...setsIn(hand).map(({ count }) => count));

export const isHog = (hand: readonly Item[]): boolean => largestSet(hand) === HAND_SIZE;

export const cardsOf = ({ item, count }: Lot): Item[] => Array<Item>(count).fill(item);

export const deckOf = (goods: readonly { item: Item }[]): Item[] =>
  goods.flatMap(({ item }) => cardsOf({ item, count: HAND_SIZE }));

/** The sorted hand, with as many cards of another item in place of a lot that it holds. */
export function exchanged(hand: readonly Item[], { item, count }: Lot, got: Item): Item[] {
  return sortHand(hand.toSpliced(hand.indexOf(item), count, ...cardsOf({ item: got, count })));
}
