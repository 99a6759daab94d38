import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Atari-Go',
  blurb: 'Go für viele, und alle setzen zugleich. Wer eine Gruppe verliert, ist raus.',
};
