import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Swap like cards without seeing what you get, until all nine are the same.',
  alt: 'Two corn cards are swapped for two face-down cards. Below is a hand of nine apples, ready to call hog.',
  labels: { give: 'Give two alike', get: 'Get two, unseen', hog: 'All nine: call hog!' },
  prompts: {
    hog: 'You have all nine! Call hog before anyone else does.',
    offer:
      'There are no turns. Collect your largest pile: tap another one, then a number, to offer those cards.',
    accept: 'A bot has an offer up. Tap a pile with at least that many cards, then the bot, to swap at once.',
    collect: 'Keep trading away all but one item. If someone else calls hog, you score your largest pile.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
