import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Abstract Crescent',
  blurb: 'Pick the lowest number, but only just. Come and go as you please.',
};
