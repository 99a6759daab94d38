import { text as widgets } from '../../../../widgets/text/en/cards';
import type { Deck, Scale, Suit } from '../../cards';
import type { Terms } from '../../shapes';
import { naming } from '../phrasing';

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

export const cardName = naming({
  ranks: { ...widgets.ranks, P: 'page', M: 'monarch', N: 'nomic', S: 'suber' },
  knave: 'knave',
  wild: 'wild card',
  joker: 'joker',
  join: (rank, suit) => `${rank} of ${suits[suit]}`,
});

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
