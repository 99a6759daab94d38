import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'O número do meio pontua. No fim, vence a pontuação do meio.',
  alt: 'Entre 1, 2, 5, 9 e 10, o 5 pontua. Entre 1, 3, 3 e 6, os dois 3 são riscados, e o 1 pontua.',
  labels: { middle: 'Meio', shared: 'Um meio repetido é riscado' },
  prompts: {
    pick: 'Escolha um número em segredo. Você quer o que ficar entre os outros dois.',
    struck: 'Um número se repetiu. O meio repetido é riscado, e pontua o meio do que sobrar.',
    middle: 'Pontuar nem sempre é bom: depois de seis pontos marcados, vence a pontuação do meio.',
    ahead: 'Você tem mais pontos, o que raramente vence. Escolha 1 ou 6 para dar chance aos outros.',
    closing: 'O próximo ponto pode encerrar o jogo. Quem precisa marcá-lo para você terminar no meio?',
  },
};
