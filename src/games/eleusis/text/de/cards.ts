import { text as widgets } from '../../../../widgets/text/de/cards';
import type * as english from '../en/cards';
import { naming } from '../phrasing';

export const suits: typeof english.suits = {
  ...widgets.suits,
  '!': 'Stab',
  '@': 'Strudel',
  '#': 'Pfund',
  $: 'Dollar',
  '%': 'Keule',
  '^': 'Speer',
  '&': 'Dämon',
  '*': 'Stern',
};

export const cardName: typeof english.cardName = naming({
  ranks: { ...widgets.ranks, P: 'Page', M: 'Monarch', N: 'Nomic', S: 'Suber' },
  knave: 'Knappe',
  wild: 'Joker',
  joker: 'Joker',
  join: (rank, suit) => `${suits[suit]}-${rank}`,
});

export const decks: typeof english.decks = {
  standard: 'Zwei normale Blätter',
  eleusis: 'Blatt mit acht Symbolen',
};
export const scales: typeof english.scales = {
  plain: 'Ass niedrig',
  'ace-high': 'Ass hoch',
  'faces-ten': 'Bilder zählen 10',
};

export const describeTerms: typeof english.describeTerms = ({ deck, wilds, scale }) =>
  [decks[deck], scales[scale], wilds ? 'Mit Jokern' : 'Ohne Joker'].join(' · ');

export const deckGuide: typeof english.deckGuide = {
  suits: 'Die Symbole der Reihe nach',
  values: 'Werte',
  colours: { red: 'rot', black: 'schwarz', blue: 'blau', green: 'grün' },
  groups:
    'Warm sind Rot und Schwarz, kühl Blau und Grün. Lebendig sind Rot und Grün, tot Blau und Schwarz. Himmel sind Rot und Blau, Erde Schwarz und Grün.',
  courts: {
    standard: 'Die Bilder sind Bube (J), Dame (Q) und König (K).',
    eleusis: 'Die Bilder sind Page, Knappe, Monarch, Nomic und Suber.',
  },
  wilds: 'Ein Joker ist immer richtig, und die Regel übergeht ihn, sofern Deus nichts anderes ansagt.',
  remark: 'Ansage von Deus',
};
