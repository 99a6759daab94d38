import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Pura Habilidade',
  blurb: 'Mãos iguais e lances secretos. Antecipe dois rivais na disputa por treze prêmios.',
};
