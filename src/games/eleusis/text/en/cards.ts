import { text as widgets } from '../../../../widgets/text/en/cards';
import { faceOf, type Card, type Deck, type Face, type Scale, type Suit } from '../../cards';
import type { Terms } from '../../shapes';

export const suits: Record<Suit, string> = {
  ...widgets.suits,
  '!': 'wands',
  '@': 'strudels',
  '#': 'pounds',
  $: 'dollars',
  '%': 'maces',
  '^': 'spears',
  '&': 'daemons',
  '*': 'stars',
};

function rankName({ deck, rank }: Face): string {
  if (rank === 'K' && deck === 'eleusis') return 'knave';
  return { ...widgets.ranks, P: 'page', M: 'monarch', N: 'nomic', S: 'suber' }[rank];
}

export function cardName(card: Card): string {
  const face = faceOf(card);
  if (face) return `${rankName(face)} of ${suits[face.suit]}`;
  return card === 'W' ? 'wild card' : 'joker';
}

export const decks: Record<Deck, string> = { standard: 'Two standard decks', eleusis: 'Eight-suit deck' };
export const scales: Record<Scale, string> = {
  plain: 'Ace low',
  'ace-high': 'Ace high',
  'faces-ten': 'Courts are 10',
};

export function describeTerms({ deck, wilds, scale }: Terms): string {
  return [decks[deck], scales[scale], wilds ? 'With wilds' : 'No wilds'].join(' · ');
}

export const deckGuide = {
  suits: 'Suits, in order',
  values: 'Values',
  colours: { red: 'red', black: 'black', blue: 'blue', green: 'green' },
  groups:
    'Warm is red and black, and cool is blue and green. Live is red and green, and dead is blue and black. Sky is red and blue, and earth is black and green.',
  courts: {
    standard: 'The courts are jack, queen and king.',
    eleusis: 'The courts are page, knave, monarch, nomic and suber.',
  },
  wilds: 'A wild is always right, and the rule looks past it, unless Deus announces otherwise.',
  remark: 'Deus announced',
};
