import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'A carta mais alta do naipe de saída leva a vaza, com todos os pontos dela.',
  alt: 'Uma vaza de quatro cartas. O nove de paus abre, e o rei de paus leva. A dama de espadas e o ás de copas rendem 14 pontos a quem levou.',
  labels: { led: 'Saída', takes: 'Leva', queen: '13 pontos', heart: '1 ponto' },
  prompts: {
    pass: 'Aqui, ponto é ruim. Escolha três cartas para passar: espadas e copas altas são as perigosas.',
    open: 'Você tem o dois de paus, então abre com ele. Toque nele e confirme.',
    queen:
      'A dama de espadas está na vaza: 13 pontos! Se puder, fique abaixo da maior carta do naipe de saída.',
    discard:
      'Você não tem o naipe de saída, então não leva esta vaza. Descarte a dama de espadas ou copas altas.',
    follow: 'É preciso seguir o naipe de saída. A maior carta dele leva a vaza, então jogue baixo.',
    lead: 'Você levou a vaza, então abre a próxima. Só se abre com copas depois que alguma for jogada.',
    broken: 'As copas estão liberadas e podem abrir a vaza. Uma baixa deixa a vaza para outra pessoa.',
    points: 'Você levou pontos. Evite outros, a menos que consiga todos os 26: aí eles vão para os demais.',
  },
};
