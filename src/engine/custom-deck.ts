/** In UTF-16 units, line breaks included. The deck travels with every change to the lobby. */
export const MAX_DECK_LENGTH = 20_000;

/** An option whose value is a deck that the players write, one card to a line. Empty means the game's own. */
export interface DeckField {
  kind: 'cards';
  initial: '';
  /** The game's own cards, for a group to start from. */
  usual: readonly string[];
  min: number;
  max: number;
  /** A match starts only with this many cards for each player. */
  perPlayer: number;
  /** The most characters on a card. */
  length: number;
  /** Characters that no card may hold. */
  barred: string;
  /** A typed line as it is to be shown. */
  tidy(line: string): string;
  /** Two cards with the same key are the same card. */
  keyOf(card: string): string;
}

/** Lines count from 1, blank ones too, as they do in an editor. */
export type DeckFault =
  | { code: 'longCard'; line: number; card: string; most: number }
  | { code: 'barredMark'; line: number; card: string; mark: string }
  | { code: 'fewCards' | 'manyCards'; count: number; limit: number }
  | { code: 'longDeck'; over: number };

export interface DeckReading {
  cards: string[];
  /** How many lines were left out because they repeat an earlier one. */
  repeats: number;
  faults: DeckFault[];
}

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** Marks that would turn the text around a card, and halves of characters, which no message can carry. */
const UNFIT = /[\u202A-\u202E\u2066-\u2069\p{Cs}]/gu;
const VISIBLE = /[^\p{Cf}\p{Z}\p{M}]/u;

export const cardsOf = (deck: string | undefined): string[] => (deck ? deck.split('\n') : []);
export const deckOf = (cards: readonly string[]): string => cards.join('\n');

function faultIn(field: DeckField, card: string, line: number): DeckFault | undefined {
  // Code points, which unlike graphemes are the same on every device.
  const characters = Array.from(card);
  const mark = characters.find((character) => field.barred.includes(character));
  if (mark) return { code: 'barredMark', line, card, mark };
  return characters.length > field.length ? { code: 'longCard', line, card, most: field.length } : undefined;
}

function faultInSize({ min, max }: DeckField, cards: string[]): DeckFault | undefined {
  const count = cards.length;
  if (count > 0 && count < min) return { code: 'fewCards', count, limit: min };
  if (count > max) return { code: 'manyCards', count, limit: max };
  const over = deckOf(cards).length - MAX_DECK_LENGTH;
  return over > 0 ? { code: 'longDeck', over } : undefined;
}

/** Reads a list as it was typed or pasted. */
export function readDeck(field: DeckField, typed: string): DeckReading {
  const cards = new Map<string, string>();
  const faults: (DeckFault | undefined)[] = [];
  let repeats = 0;
  for (const [index, line] of typed.split(LINE_BREAK).entries()) {
    const card = field.tidy(line.replace(UNFIT, ''));
    if (!VISIBLE.test(card)) continue;
    const key = field.keyOf(card);
    if (cards.has(key)) {
      repeats++;
    } else {
      cards.set(key, card);
      faults.push(faultIn(field, card, index + 1));
    }
  }
  faults.push(faultInSize(field, [...cards.values()]));
  return { cards: [...cards.values()], repeats, faults: faults.filter((fault) => fault !== undefined) };
}

/** Only the tidied form is a value, so that one deck is always the same text. */
export function isDeck(field: DeckField, value: string): boolean {
  if (value.length > MAX_DECK_LENGTH) return false;
  const { cards, faults } = readDeck(field, value);
  return faults.length === 0 && deckOf(cards) === value;
}

/** How many more cards the deck needs for this many players. */
export function cardsLacking({ perPlayer }: DeckField, deck: string, players: number): number {
  return deck ? Math.max(0, perPlayer * players - cardsOf(deck).length) : 0;
}
