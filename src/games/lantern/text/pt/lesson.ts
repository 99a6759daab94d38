import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Encaixe suas cartas na história. Se mencionar a de outra pessoa, ela pode interromper.',
  alt: 'Um trecho conta que sob a ponte dormia um dragão. Quem narra joga a carta dragão, e quem tiver a carta ponte pode interromper.',
  labels: {
    opening: 'Sob a velha',
    bridge: 'ponte',
    middle: 'dormia um',
    dragon: 'dragão',
    interrupt: 'Carta rival: interrompe',
    played: 'Sua carta: jogada',
  },
  prompts: {
    lastOrders:
      'Alguém vai vencer. Interrompa se o trecho mencionar uma carta sua, ou deixe a vitória valer.',
    tell: 'Escolha uma carta e escreva umas linhas com ela. O bot Taverneiro só procura o nome dela em inglês.',
    again: 'Seu trecho valeu, então você continua. Para vencer, esvazie a mão sem deixar pontas soltas.',
    interrupt:
      'Cuidado com o que mais menciona: quem tiver essa carta pode interromper. Você também pode, na vez alheia.',
  },
};
