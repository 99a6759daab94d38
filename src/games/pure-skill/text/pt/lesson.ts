import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'O maior lance secreto leva a carta de espadas. Toda carta oferecida sai do jogo.',
  alt: 'O prêmio é o dez de espadas. Os lances são um quatro, um nove e uma dama, e a dama ganha 10 pontos.',
  labels: { prize: 'Prêmio', highest: 'Maior lance' },
  prompts: {
    bid: 'A carta de espadas é o prêmio e vale o seu número. Ofereça uma carta em segredo: ás vale 1, rei 13.',
    tie: 'Os maiores lances empataram, então ninguém levou aquele prêmio.',
    spent: 'Seu lance foi gasto, vencendo ou não. Tente ganhar por pouco e perder barato.',
    big: 'Um prêmio grande. Dê um lance alto, ou jogue uma carta baixa e torça por um empate dos outros.',
    small: 'Este prêmio vale pouco. É uma boa hora para gastar uma carta baixa.',
    count: 'Veja que cartas restam aos outros. Uma carta acima de todas elas vence com certeza.',
  },
};
