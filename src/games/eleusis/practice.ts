import type { Seat } from '../../engine/game';
import type { Practice } from '../../engine/lesson';
import type { Eleusis, View } from './shapes';

function lastVerdict({ phase, plays }: View, me: Seat): boolean | undefined {
  return phase === 'playing'
    ? plays.findLast(({ seat, noPlay }) => seat === me && !noPlay)?.right
    : undefined;
}

export const practice = {
  // The first seat is Deus, who has nothing to work out.
  seat: 1,
  options: { rounds: 1, deck: 'standard' },
  cues: {
    review: ({ phase }) => phase === 'review',
    calling: ({ phase }) => phase === 'calling',
    first: ({ phase }) => phase === 'playing',
    sudden: ({ phase, suddenDeath }) => phase === 'playing' && suddenDeath,
    wrong: (view, me) => lastVerdict(view, me) === false,
    right: (view, me) => lastVerdict(view, me) === true,
    noPlay: ({ phase, plays }) => phase === 'playing' && plays.length >= 9,
    prophet: ({ phase, plays, prophet, pastProphets, expelled }, me) =>
      phase === 'playing' &&
      plays.length >= 15 &&
      !prophet &&
      !pastProphets.includes(me) &&
      expelled.length === 0,
  },
} satisfies Practice<Eleusis>;
