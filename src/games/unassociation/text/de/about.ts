import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Um zwei Ecken',
  blurb: 'Erst Apfel, dann Haus? Finde das versteckte Wort, das zwei Fremde verbindet.',
};
