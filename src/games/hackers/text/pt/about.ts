import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Hackers',
  blurb: 'Vinte cartas, três arquivos por pessoa. Junte os melhores dados e hackeie o planeta.',
};
