// The names that players type for cards. They are notation, the same in every language of the interface.
import { parseCard, parseRank, RANKS, SUITS, type Card, type Rank, type Suit } from '../../equipment/cards';

const SUIT_NAMES: Record<Suit, string[]> = {
  C: ['kreuz', 'treff', 'eichel', 'eicheln', 'club', 'clubs', 'acorn', 'acorns', '♣'],
  D: ['karo', 'schelle', 'schellen', 'diamond', 'diamonds', 'bell', 'bells', '♦'],
  S: ['pik', 'grün', 'gruen', 'laub', 'blatt', 'spade', 'spades', 'leaf', 'leaves', '♠'],
  H: ['herz', 'rot', 'heart', 'hearts', '♥'],
};

const RANK_NAMES: Record<Rank, string[]> = {
  2: ['zwei', 'two'],
  3: ['drei', 'three'],
  4: ['vier', 'four'],
  5: ['fünf', 'fuenf', 'five'],
  6: ['sechs', 'six'],
  7: ['sieben', 'seven'],
  8: ['acht', 'eight'],
  9: ['neun', 'nine'],
  10: ['0', 'zehn', 'ten'],
  J: ['b', 'bube', 'u', 'unter', 'jack'],
  Q: ['d', 'dame', 'o', 'ober', 'queen'],
  K: ['könig', 'koenig', 'king'],
  A: ['as', 'ass', 'daus', 'sau', 'ace'],
};

export const suitNamed = (word: string): Suit | undefined =>
  SUITS.find((suit) => SUIT_NAMES[suit].includes(word));

export const readSuit = (word: string): Suit | undefined =>
  suitNamed(word) ?? SUITS.find((suit) => suit.toLowerCase() === word);

export const readRank = (word: string): Rank | undefined =>
  RANKS.find((rank) => RANK_NAMES[rank].includes(word)) ?? parseRank(word);

/** Reads `karo 9`, `karo9`, `9 karo` or `nine of diamonds`: a card with its suit spelt out. */
export function cardNamed(words: string[]): Card | undefined {
  const parts = words.flatMap((word) => word.match(/\d+|\D+/g) ?? []).filter((word) => word !== 'of');
  const [first = '', second = ''] = parts;
  const suit = suitNamed(first) ?? suitNamed(second);
  const rank = readRank(suitNamed(first) ? second : first);
  return parts.length === 2 && suit && rank ? `${rank}${suit}` : undefined;
}

/** Also reads `9D`. */
export const readCard = (words: string[]): Card | undefined => cardNamed(words) ?? parseCard(words.join(''));
