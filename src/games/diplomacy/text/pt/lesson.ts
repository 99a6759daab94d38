import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Um contra um dá impasse. Com apoio são dois contra um, e quem defende tem de recuar.',
  alt: 'Um exército francês vai de Paris para a Borgonha, com o apoio de outro em Marselha. Com força 2 contra 1, desaloja o exército alemão que está lá.',
  labels: { paris: 'Paris', burgundy: 'Borgonha', marseilles: 'Marselha' },
  prompts: {
    winter:
      'No inverno, iguale suas unidades aos seus centros. As novas surgem nos seus centros de origem vazios.',
    orders:
      'Toque numa unidade sua e depois no destino. Busque os pontos sem dono, os centros de suprimentos. E envie.',
    fall: 'É outono. Você fica com cada centro de suprimentos em que suas unidades terminarem este turno.',
    support:
      'Forças iguais dão impasse. Para desalojar uma unidade, ataque com uma das suas e apoie com outra.',
  },
};
