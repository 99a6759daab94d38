import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption:
    'Uma célula sobrevive com duas ou três vizinhas. Exatamente três geram outra, que herda o vírus se ele for único.',
  alt: 'Uma linha de três células, a primeira infectada por A. Uma geração depois, as pontas morreram, e duas células novas, acima e abaixo da do meio, têm o vírus de A.',
  labels: { before: 'Uma célula infectada', after: 'Depois: duas' },
  prompts: {
    opening:
      'Faça até três jogadas: toque numa célula cinza para infectá-la, ou numa casa vazia para colocar uma.',
    wiped:
      'Você ficou sem células. Infecte uma cinza que tenha duas ou três vizinhas, para que ela sobreviva.',
    life: 'Agora é uma jogada por turno. Uma célula sobrevive com duas ou três vizinhas, contando as diagonais.',
    point: 'Quem tiver mais células após uma geração marca um ponto. Dez pontos vencem.',
    birth: 'Numa casa vazia com três vizinhas nasce uma célula. Ela é sua se elas só tiverem o seu vírus.',
    genocide: 'A partir do fim do turno 11, quem não tiver células está fora.',
  },
};
