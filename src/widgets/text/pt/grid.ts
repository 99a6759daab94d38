import type * as english from '../en/grid';

export const gridText: typeof english.gridText = {
  zoomIn: 'Ampliar',
  zoomOut: 'Ver tudo',
  keys: 'As setas mudam de casa, e Enter escolhe uma.',
  zoomKeys: 'Mais e menos ajustam o zoom, 0 mostra tudo, e Shift com uma seta desloca a vista.',
};
