import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Fantasma',
  blurb: 'Ponha uma letra em qualquer ponta, nunca complete uma palavra e desmascare os blefes.',
};
