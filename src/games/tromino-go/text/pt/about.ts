import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Go de Triminós',
  blurb: 'Um duelo de peças em L. Cerque as do rival antes que cerquem as suas.',
};
