import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Mediocrity',
  blurb: 'Pick the middle number, but not too often. The middling score wins.',
};
