import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Espadas',
  blurb: 'Prometa vazas com a sua dupla e faça exatamente essas. Espadas é trunfo.',
};
