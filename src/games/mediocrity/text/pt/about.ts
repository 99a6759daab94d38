import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Mediocridade',
  blurb: 'Escolha o número do meio, mas nem sempre. Vence a pontuação mediana.',
};
