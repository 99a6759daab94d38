import type { Practice } from '../../engine/lesson';
import type { Crescent } from './shapes';

export const practice = {
  players: 3,
  cues: {
    pick: ({ played }) => played === 0,
    gap: ({ played }) => played > 0,
    first: ({ ring }, me) => ring.indexOf(me) === 1,
    last: ({ ring }, me) => ring.indexOf(me) === 0,
  },
} satisfies Practice<Crescent>;
