import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Concurso de Limeriques',
  blurb: 'Dois poetas se provocam em cinco versos, e a plateia vota.',
};
