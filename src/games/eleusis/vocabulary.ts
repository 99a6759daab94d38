// The words that catalogue and built rules are made of. An opened rule is read again whenever its match is
// replayed, so a word's meaning can change only with the game's version.
import { RANKS, SUITS, type Colour, type Deck, type Face, type Suit } from './cards';

/** The end of the main line, wilds left out. */
export interface Tail {
  last: Face;
  /** The starter stands in for this until there are two cards. */
  before: Face;
  length: number;
}

type Trait = (card: Face) => boolean;
type Relation = (card: Face, tail: Tail) => boolean;

const HIGH = 8;
const PRIMES = [2, 3, 5, 7, 11, 13];

const coloured =
  (one: Colour, other: Colour): Trait =>
  ({ colour }) =>
    colour === one || colour === other;
const isOdd: Trait = ({ value }) => value % 2 === 1;
const isHigh: Trait = ({ value }) => value >= HIGH;
const gap = (card: Face, { last }: Tail): number => Math.abs(card.value - last.value);

/** How many ranks up from one card to another, going round from the top rank to the ace. */
function stepsUp(from: Face, to: Face): number {
  const ranks = RANKS[to.deck].length;
  return (to.rankPlace - from.rankPlace + ranks) % ranks;
}

const SUIT_TRAITS = Object.fromEntries(
  [...SUITS.standard, ...SUITS.eleusis].map((suit) => [`suit-${suit}`, (card: Face) => card.suit === suit]),
) as Record<`suit-${Suit}`, Trait>;

/** In standard decks, live and dead come to red and black. */
const TRAITS = {
  live: coloured('red', 'green'),
  dead: coloured('blue', 'black'),
  warm: coloured('red', 'black'),
  cool: coloured('blue', 'green'),
  sky: coloured('red', 'blue'),
  earth: coloured('black', 'green'),
  odd: isOdd,
  even: (card) => !isOdd(card),
  high: isHigh,
  low: (card) => !isHigh(card),
  court: ({ court }) => court,
  pip: ({ court }) => !court,
  prime: ({ value }) => PRIMES.includes(value),
  'not-prime': ({ value }) => !PRIMES.includes(value),
  triple: ({ value }) => value % 3 === 0,
  ...SUIT_TRAITS,
} satisfies Record<string, Trait>;

const RELATIONS = {
  'same-colour': (card, { last }) => card.colour === last.colour,
  'other-colour': (card, { last }) => card.colour !== last.colour,
  'same-suit': (card, { last }) => card.suit === last.suit,
  'other-suit': (card, { last }) => card.suit !== last.suit,
  'next-suit': (card, { last }) => card.suitPlace === (last.suitPlace + 1) % SUITS[card.deck].length,
  'same-parity': (card, { last }) => isOdd(card) === isOdd(last),
  'other-parity': (card, { last }) => isOdd(card) !== isOdd(last),
  'same-value': (card, { last }) => card.value === last.value,
  higher: (card, { last }) => card.value > last.value,
  lower: (card, { last }) => card.value < last.value,
  near: (card, tail) => gap(card, tail) <= 2,
  far: (card, tail) => gap(card, tail) >= 4,
  climb: (card, { last }) => card.rank !== last.rank && stepsUp(last, card) <= 4,
  descend: (card, { last }) => card.rank !== last.rank && stepsUp(card, last) <= 4,
  'sum-triple': (card, { last }) => (card.value + last.value) % 3 === 0,
  'echo-colour': (card, { before }) => card.colour === before.colour,
  'shun-colour': (card, { before }) => card.colour !== before.colour,
  'shun-parity': (card, { before }) => isOdd(card) !== isOdd(before),
  'fresh-suit': (card, { last, before }) => card.suit !== last.suit && card.suit !== before.suit,
} satisfies Record<string, Relation>;

const PATTERNS = {
  'odd-length': ({ length }) => length % 2 === 1,
  'third-card': ({ length }) => length % 3 === 0,
  'colour-pair': ({ last, before }) => last.colour === before.colour,
  rising: ({ last, before }) => last.value > before.value,
} satisfies Record<string, (tail: Tail) => boolean>;

export type TraitName = keyof typeof TRAITS;
export type PatternName = keyof typeof PATTERNS;
/** Something asked of the card being played. */
export type Demand = TraitName | keyof typeof RELATIONS;
/** Something asked of the main line: a trait of its last card, or a pattern. */
export type Condition = TraitName | PatternName;

const DEMAND_TESTS: Record<Demand, Relation> = { ...RELATIONS, ...TRAITS };
export const DEMANDS = Object.keys(DEMAND_TESTS) as Demand[];
export const CONDITIONS = [...Object.keys(PATTERNS), ...Object.keys(TRAITS)] as Condition[];

export const isPattern = (condition: Condition): condition is PatternName => condition in PATTERNS;

export const meets = (demand: Demand, card: Face, tail: Tail): boolean => DEMAND_TESTS[demand](card, tail);

export function obtains(condition: Condition, tail: Tail): boolean {
  return isPattern(condition) ? PATTERNS[condition](tail) : TRAITS[condition](tail.last);
}

export function suitIn(word: Demand | Condition): Suit | undefined {
  return word.startsWith('suit-') ? (word.slice(-1) as Suit) : undefined;
}

/** Whether a word says anything useful about this deck's cards. */
export function suitsDeck(word: Demand | Condition, deck: Deck): boolean {
  const suit = suitIn(word);
  if (suit) return SUITS[deck].some((own) => own === suit);
  return deck === 'eleusis' || !['warm', 'cool', 'sky', 'earth'].includes(word);
}
