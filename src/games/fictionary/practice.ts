import type { Practice } from '../../engine/lesson';
import type { Fictionary } from './shapes';

export const practice = {
  // So as to bluff once before being the Brainiac.
  seat: 1,
  options: { target: 5 },
  cues: {
    bluff: ({ phase }) => phase === 'bluff',
    vote: ({ phase }) => phase === 'vote',
    word: ({ phase }) => phase === 'word',
    list: ({ phase }) => phase === 'list',
  },
  enough: ({ round }) => round.number > 2,
} satisfies Practice<Fictionary>;
