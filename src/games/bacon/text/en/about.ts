import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Bacon',
  blurb: 'Two actors, and the films between them. Find the shorter chain.',
};
