import { parseCard, type Card } from './cards';

/** A card ends at its suit, so `Q S` and `2C10H` need no particular spacing. */
const CARD_OR_REST = /[^cdsh♣♦♠♥]*[cdsh♣♦♠♥]\uFE0F?|.+/gu;

/** Reads the cards in a command's lower-case words. Gives nothing if any part is no card. */
export function parseCards(words: readonly string[]): Card[] | undefined {
  const cards = (words.join('').match(CARD_OR_REST) ?? []).map(parseCard);
  return cards.every((card) => card !== undefined) ? cards : undefined;
}
