import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption:
    'One against one is a standoff. With support it is two against one, and the defender must retreat.',
  alt: 'A French army moves from Paris to Burgundy, supported by another in Marseilles. With a strength of 2 against 1, it dislodges the German army there.',
  labels: { paris: 'Paris', burgundy: 'Burgundy', marseilles: 'Marseilles' },
  prompts: {
    winter: 'In Winter, match your units to your centres. New ones are built in your empty home centres.',
    orders:
      'Tap a unit of yours, then where it should go. Head for unowned dots: the supply centres. Then send.',
    fall: 'It is Fall. You take each supply centre that your units stand on when this turn ends.',
    support:
      'Equal forces bounce. To force a unit to retreat, move in with one of yours and support that with another.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
