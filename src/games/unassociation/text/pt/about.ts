import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Elo Perdido',
  blurb: 'Camisa, depois fruta? Ache a palavra oculta que une duas desconhecidas.',
};
