import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Find the true definition, and fool the others with yours.',
  alt: 'The word snath has three definitions. The true one, the handle of a scythe, scores 2 for whoever picks it. Your bluff, a sudden frost, scores 1 for each player who picks it.',
  labels: {
    other: 'a young otter',
    truth: 'the handle of a scythe',
    bluff: 'a sudden frost',
    rival: 'Their bluff',
    found: 'The truth',
    fooled: 'Your bluff, per vote',
  },
  prompts: {
    bluff:
      'Invent a definition that sounds like a dictionary’s. You score 1 for each player who believes it.',
    vote: 'One of these is true, and finding it scores 2. The bots borrowed theirs from other words.',
    word: 'Now you are the Brainiac. Choose a word that nobody will know: you score 2 if none finds the truth.',
    list: 'Mark any answer that is really right, and any that say the same thing. Then post the list.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
