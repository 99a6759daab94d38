import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Limerick Contest',
  blurb: 'Two poets tease each other in five lines, and the room votes.',
};
