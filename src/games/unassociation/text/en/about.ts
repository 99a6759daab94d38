import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Word un-association',
  blurb: 'Blue, then wine? Find the hidden word that joins two strangers.',
};
