import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Troque cartas iguais sem ver o que recebe, até ter nove do mesmo produto.',
  alt: 'Duas cartas de milho são trocadas por duas viradas para baixo. Abaixo, uma mão de nove maçãs, pronta para gritar Hog.',
  labels: { give: 'Dê duas iguais', get: 'Receba duas, sem ver', hog: 'As nove: grite Hog!' },
  prompts: {
    hog: 'Você tem as nove! Grite Hog antes dos outros.',
    offer:
      'Não há turnos. Junte sua maior pilha: toque em outra e depois num número para oferecer essas cartas.',
    accept: 'Um bot fez uma oferta. Toque numa pilha com cartas suficientes e depois no bot para trocar.',
    collect: 'Continue trocando tudo, menos um produto. Se outra pessoa gritar Hog, vale a sua maior pilha.',
  },
};
