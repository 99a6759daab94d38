import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Only the three cards in your FILES count, and some work better together.',
  alt: 'FILES with three cards: Phone Tap worth 3, Payphone worth 6 because it counts double beside a 300-baud card, and Curtis worth 5. That makes 14.',
  labels: { files: 'Your FILES: 3 + 6 + 5 = 14' },
  prompts: {
    bench: 'You start, so choose a Hacker to sit this game out. All four are alike.',
    defend: 'A rival’s card is attacking yours. You may give up a filed 300 Hacker as a shield.',
    file: 'Tap a card to read it, then file one. The values in your FILES are your score.',
    called: 'HACK THE PLANET! Everyone gets one last turn, so get your best cards into your FILES.',
    trim: 'FILES hold only three cards. Return the one that is worth least to you.',
    draw: 'Take the face-up SNOOP card, or an unknown one from the DECK.',
    pass: 'Pass a card to each neighbour. Keep the one that you want to file next, if you have one to spare.',
    discard: 'You may keep only one card in hand. Return the rest to the DECK.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
