import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'The two words have nothing in common but a hidden third. Find it, or another that fits.',
  alt: 'The last word is blue, and the Linker posts wine. The hidden link is bottle, as in bluebottle and wine bottle.',
  labels: {
    last: 'Last word',
    link: 'Hidden link',
    posted: 'New word',
    from: 'blue',
    hidden: 'bottle',
    to: 'wine',
    left: 'bluebottle',
    right: 'wine bottle',
  },
  prompts: {
    vet: 'First, are these two words directly linked, like school and teacher? If so, the new one is sent back.',
    guess: 'Find an English word that goes with both. Any good link scores 1, or 2 if nobody else has it.',
    rule: 'With no judge, the players vote. Accept each answer that goes with both words.',
    pose: 'You are the Linker. Think of a link from the last word, then post a word that goes only with the link.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
