import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Feche as saídas de um grupo rival. Um vão fechado não é saída.',
  alt: 'Quatro peças claras, A e C alternadas, formam um anel em volta de uma peça escura b e de uma casa vazia. Outra peça escura, fora do anel, continua livre.',
  labels: { cutOff: 'O b dentro do anel está cercado' },
  prompts: {
    first: 'Você começa. Toque numa casa para pôr seu L, gire se quiser e confirme.',
    opening: 'Toque num ponto. Sua peça deve encostar na última por duas bordas, sem tocar a penúltima.',
    moving: 'As 30 peças estão na mesa. Agora mova uma das suas com a letra da vez. Um cerco vale o dobro.',
    touch: 'Daqui em diante, toque uma peça rival e duas bordas no total, mas nunca uma peça da mesma letra.',
    danger: 'Um grupo seu tem poucas bordas externas, as douradas. Estenda-o para fora ou ligue-o a outro.',
    attack: 'Um grupo rival tem poucas bordas externas, as douradas. Feche todas para encerrar a rodada.',
    hole: 'Casas hachuradas não têm saída. Uma borda que dá para elas não deixa o grupo livre.',
  },
};
