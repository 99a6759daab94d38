import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Bacon',
  blurb: 'Zwei Stars und die Filme dazwischen. Finde die kürzere Kette.',
};
