import type { Practice } from '../../engine/lesson';
import type { Unassociation } from './shapes';

export const practice = {
  players: 3,
  // So as to look for a link before having to hide one.
  seat: 1,
  options: { ceiling: 5 },
  cues: {
    vet: ({ phase }) => phase === 'vet',
    guess: ({ phase }) => phase === 'guess',
    rule: ({ phase }) => phase === 'rule',
    pose: ({ phase }) => phase === 'pose',
  },
  enough: ({ round }) => round.number > 2,
} satisfies Practice<Unassociation>;
