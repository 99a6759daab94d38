import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Cut a rival’s group off from the outside. An enclosed gap is no way out.',
  alt: 'Four light pieces, lettered A and C in turn, form a ring around a dark piece b and one empty square. A second dark piece outside the ring is still free.',
  labels: { cutOff: 'The b inside the ring is surrounded' },
  prompts: {
    first: 'You start. Tap a square to lay your L there, turn it if you like, and confirm.',
    opening: 'Tap a dot. Your piece must touch the last one along two edges, and not the one before it.',
    moving: 'All 30 pieces are down. Now move one of yours with the letter due. A surround scores double.',
    touch: 'From now on, touch a rival’s piece, and two edges in all. Never touch your piece’s own letter.',
    danger:
      'A group of yours has few gold outside edges left. Extend it into the open, or join it to another.',
    attack: 'A rival’s group has few gold outside edges left. Cover or enclose them all to end the round.',
    hole: 'Hatched squares have no way out. An edge that faces them does not keep a group free.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
