import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Stay on the way to a word, but don’t be the one who finishes it.',
  alt: 'The letters H, O, S, with a free place at each end. Adding G in front is safe, since GHOST could follow. Adding T finishes HOST, and loses to a protest.',
  labels: {
    ends: 'Add a letter at either end',
    safe: 'Safe: part of GHOST',
    word: 'A word: you can be put out',
  },
  prompts: {
    defend: 'You are challenged. Name a word that holds these letters in a row, and the challenger is out.',
    start: 'Start the ghost word with any letter. The others will add to it at either end.',
    add: 'Add a letter at the front or the end. Have a word in mind, but don’t finish one of four or more.',
    word: 'Do these letters already spell a word? Then protest, and whoever finished it is out.',
    bluff: 'If you think no word holds these letters, protest. Your rival must name one, or is out.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
