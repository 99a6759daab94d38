import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Diplomacia',
  blurb: 'Sete potências, nenhum dado. Faça promessas, lacre suas ordens e veja quem cumpriu a palavra.',
};
