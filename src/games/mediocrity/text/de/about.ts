import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Mittelmaß',
  blurb: 'Wähle die mittlere Zahl, aber nicht zu oft. Der mittlere Punktestand gewinnt.',
};
