import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Double Crash',
  blurb: 'Esconda uma palavra de cinco letras e dispare rajadas de palpites para achar a outra primeiro.',
};
