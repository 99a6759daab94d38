import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Bacon',
  blurb: 'Dois artistas e os filmes entre eles. Ache a corrente mais curta.',
};
