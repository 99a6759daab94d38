import type * as english from '../en/about';

export const text: typeof english.text = {
  name: 'Geisterwort',
  blurb: 'Leg vorn oder hinten einen Buchstaben an, vollende nie ein Wort und entlarve jeden Bluff.',
};
