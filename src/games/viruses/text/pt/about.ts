import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Vírus',
  blurb: 'O Jogo da Vida de Conway, com rivais. Mexa em uma célula em segredo e veja sua cor se espalhar.',
};
