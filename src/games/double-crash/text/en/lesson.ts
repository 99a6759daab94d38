import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'A guess is told only how many of its letters are in exactly the right place.',
  alt: 'The secret word is SPEED. The guess ERASE gets 0 crashes, SEEDS gets 2 and STEEP gets 3.',
  labels: { target: 'The secret word' },
  prompts: {
    target: 'Choose an English word of five letters for the bot to find.',
    salvo: 'Now guess the bot’s word, with a whole salvo at once. Try many different letters in each place.',
    crashes: 'Each number counts letters in exactly the right place. Change a few at a time to find which.',
    zero: 'A guess with 0 rules out each of its letters in that place. The letter grid crosses them out.',
    order: 'You are close. Put your best guess first: if you both hit in one round, the earlier word wins.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
