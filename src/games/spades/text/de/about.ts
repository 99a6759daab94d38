import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Spades',
  blurb: 'Sagt zu zweit eure Stiche an und macht genau so viele. Pik ist Trumpf.',
};
