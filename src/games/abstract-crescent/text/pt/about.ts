import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Abstract Crescent',
  blurb: 'Escolha o menor número, mas por pouco. Entre e saia quando quiser.',
};
