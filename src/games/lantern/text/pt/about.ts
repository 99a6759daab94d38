import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'A Lanterna Enferrujada',
  blurb: 'Contem juntos uma história, encaixem nela suas cartas e interrompam quando der.',
};
