import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption:
    'A cell lives on with two or three neighbours. Exactly three give birth, and pass on a lone virus.',
  alt: 'A row of three cells, the first infected by A. One generation later the ends have died, and two new cells above and below the middle one carry A’s virus.',
  labels: { before: 'One infected cell', after: 'Next generation: two' },
  prompts: {
    opening: 'Make up to three moves: tap a grey cell to infect it, or an empty square to place a cell.',
    wiped: 'You have no cells left. Infect a grey one that has two or three neighbours, so that it survives.',
    life: 'Now one move a turn. A cell survives with two or three neighbours, diagonals included.',
    point: 'Whoever has the most cells after a generation scores a point. Ten points win.',
    birth: 'An empty square with three neighbours gets a cell. It is yours if they carry only your virus.',
    genocide: 'From the end of turn 11, a player with no cells is out.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
