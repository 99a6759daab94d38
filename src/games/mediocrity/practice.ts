import type { Practice } from '../../engine/lesson';
import { at } from '../../engine/lists';
import type { Mediocrity } from './shapes';
import { pointsNeeded, pointsScored } from './sifting';

export const practice = {
  cues: {
    pick: ({ played }) => played === 0,
    struck: ({ recent }) => {
      const picks = recent.at(-1)?.picks ?? [];
      return new Set(picks).size < picks.length;
    },
    middle: ({ played }) => played > 0,
    ahead: ({ scores }, me) => scores.every((score, seat) => seat === me || score < at(scores, me)),
    closing: (view) => pointsScored(view) === pointsNeeded(view) - 1,
  },
} satisfies Practice<Mediocrity>;
