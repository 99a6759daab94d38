import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Rollenspiel',
  blurb:
    'Eine Spielleitung, eine gemeinsame Geschichte, Geflüster und Würfel. Für einen Abend oder ein Jahr.',
};
