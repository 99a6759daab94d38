import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Diplomacy',
  blurb: 'Seven powers, no dice. Make promises, seal your orders, and see who kept their word.',
};
