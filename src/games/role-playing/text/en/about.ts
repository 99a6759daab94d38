import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Role Playing',
  blurb: 'One Game Master, a shared story, whispers and dice. For an evening or a year.',
};
