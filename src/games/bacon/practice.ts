import type { Practice } from '../../engine/lesson';
import type { Bacon } from './shapes';

export const practice = {
  options: { target: 4 },
  cues: {
    name: ({ phase }) => phase === 'naming',
    object: ({ phase }) => phase === 'objecting',
    chain: ({ phase }) => phase === 'chaining',
    challenge: ({ phase }) => phase === 'challenging',
  },
  enough: ({ past }) => past.length > 0,
} satisfies Practice<Bacon>;
