import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Siga a caminho de uma palavra em inglês, mas não seja quem a completa.',
  alt: 'As letras H, O, S, com um lugar livre em cada ponta. Pôr G no começo é seguro, pois pode vir GHOST. Pôr T completa HOST e perde se alguém contestar.',
  labels: {
    ends: 'Ponha uma letra numa das pontas',
    safe: 'Seguro: parte de GHOST',
    word: 'É palavra: você pode sair',
  },
  prompts: {
    defend: 'Contestaram você. Diga uma palavra em inglês com estas letras seguidas, e quem contestou sai.',
    start: 'Comece a palavra fantasma com qualquer letra. Os outros vão continuar por uma das pontas.',
    add: 'Ponha uma letra no começo ou no fim. Pense numa palavra em inglês, sem completar uma de quatro ou mais.',
    word: 'Estas letras já formam uma palavra em inglês? Então conteste, e quem a completou sai.',
    bluff: 'Acha que nenhuma palavra tem estas letras? Conteste: quem jogou por último diz uma, ou sai.',
  },
};
