import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Single Capture Go',
  blurb: 'Go for a crowd, all moving at once. Lose one group and you are out.',
};
