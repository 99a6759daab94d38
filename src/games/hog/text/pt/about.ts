import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Hog',
  blurb: 'Todo mundo troca ao mesmo tempo, às cegas. Junte as nove de um produto e grite primeiro.',
};
