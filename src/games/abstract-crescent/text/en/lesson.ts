import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'With three players, the lowest pick scores 6, less its gap to the next.',
  alt: 'Of the picks 2, 4 and 9, the 2 gains 4 points. Of 1, 11 and 15, the 1 loses 4.',
  labels: { gain: 'A gap of 2: 6 − 2 = 4', loss: 'A gap of 10: 6 − 10 = −4' },
  prompts: {
    pick: 'Pick one of your own numbers in secret. Only the lowest pick scores.',
    gap: 'The lowest pick scored 6, less its gap to the next. Now everyone’s numbers have moved on by one.',
    first: 'You can pick 1, which is sure to be lowest. But if both rivals go high, it loses points.',
    last: 'Both rivals can go below you. Pick high: if the other does too, the lowest pick pays for the gap.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
