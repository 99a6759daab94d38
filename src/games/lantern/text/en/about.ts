import type { AboutText } from '../../../../engine/text';

export const text: AboutText = {
  name: 'Ye Olde Rusty Lantern',
  blurb: 'Spin one tale together, work your cards into it, and butt in when you can.',
};
