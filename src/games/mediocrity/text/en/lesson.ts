import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'The middle number scores. In the end, so does the middle score.',
  alt: 'Of the picks 1, 2, 5, 9 and 10, the 5 scores. Of 1, 3, 3 and 6, the two 3s are struck out and the 1 scores.',
  labels: { middle: 'Middle', shared: 'A shared middle is struck out' },
  prompts: {
    pick: 'Pick a number in secret. You want the one that lands between the other two.',
    struck: 'A number was shared. A shared middle is struck out, and the middle of what remains scores.',
    middle: 'Points are not simply good: once six have been scored, the middle score wins.',
    ahead: 'You have the most points, which seldom wins. Pick 1 or 6 to give the others a chance.',
    closing: 'The next point can end the game. Who has to score it for you to finish in the middle?',
  },
} satisfies Lesson<keyof typeof practice.cues>;
