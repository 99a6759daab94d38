import { text as widgets } from '../../../../widgets/text/pt/cards';
import type * as english from '../en/cards';
import { naming } from '../phrasing';

export const suits: typeof english.suits = {
  ...widgets.suits,
  '!': 'varinhas',
  '@': 'espirais',
  '#': 'libras',
  $: 'dólares',
  '%': 'clavas',
  '^': 'lanças',
  '&': 'demônios',
  '*': 'estrelas',
};

export const cardName: typeof english.cardName = naming({
  ranks: { ...widgets.ranks, P: 'pajem', M: 'monarca', N: 'nomic', S: 'suber' },
  knave: 'escudeiro',
  wild: 'curinga',
  joker: 'curinga',
  join: (rank, suit) => `${rank} de ${suits[suit]}`,
});

export const decks: typeof english.decks = {
  standard: 'Dois baralhos comuns',
  eleusis: 'Baralho de oito naipes',
};
export const scales: typeof english.scales = {
  plain: 'Ás baixo',
  'ace-high': 'Ás alto',
  'faces-ten': 'Figuras valem 10',
};

export const describeTerms: typeof english.describeTerms = ({ deck, wilds, scale }) =>
  [decks[deck], scales[scale], wilds ? 'Com curingas' : 'Sem curingas'].join(' · ');

export const deckGuide: typeof english.deckGuide = {
  suits: 'Naipes, em ordem',
  values: 'Valores',
  colours: { red: 'vermelho', black: 'preto', blue: 'azul', green: 'verde' },
  groups:
    'Quente é vermelho e preto; frio, azul e verde. Vivo é vermelho e verde; morto, azul e preto. Céu é vermelho e azul; terra, preto e verde.',
  courts: {
    standard: 'As figuras são valete, dama e rei.',
    eleusis: 'As figuras são pajem, escudeiro (K), monarca, nomic e suber.',
  },
  wilds: 'Um curinga está sempre certo, e a regra o ignora, a menos que Deus anuncie outra coisa.',
  remark: 'Deus anunciou',
};
