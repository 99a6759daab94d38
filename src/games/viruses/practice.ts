import type { Practice } from '../../engine/lesson';
import type { Viruses } from './shapes';

export const practice = {
  cues: {
    opening: ({ turn }) => turn === 1,
    wiped: ({ cells }, me) => cells.every(({ virus }) => virus !== me),
    life: ({ turn }) => turn > 1,
    point: ({ last }) => last?.leaders.length === 1,
    birth: ({ turn }) => turn > 2,
    genocide: ({ turn }) => turn > 9,
  },
  enough: ({ turn }) => turn > 6,
} satisfies Practice<Viruses>;
