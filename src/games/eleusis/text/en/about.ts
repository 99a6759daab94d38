import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Eleusis',
  blurb: 'One of you invents a secret law of nature. The rest discover it by experiment.',
};
