import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'RPG de Mesa',
  blurb: 'Um Mestre, uma história em comum, sussurros e dados. Por uma noite ou por um ano.',
};
