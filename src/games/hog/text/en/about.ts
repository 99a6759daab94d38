import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Hog',
  blurb: 'Everyone trades at once, sight unseen. Corner all nine of one crop, and be first to shout.',
};
