import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Game of Pure Skill',
  blurb: 'Equal hands and secret bids. Outguess two rivals for thirteen prizes.',
};
