import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Zur Rostigen Laterne',
  blurb: 'Spinnt gemeinsam eine Geschichte, webt eure Karten hinein und fallt einander ins Wort.',
};
