import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Viren',
  blurb: 'Conways Spiel des Lebens mit Rivalen. Ändere heimlich eine Zelle, und deine Farbe greift um sich.',
};
