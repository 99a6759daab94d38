import type { Seat } from '../../engine/game';
import type { Practice } from '../../engine/lesson';
import { at } from '../../engine/lists';
import { dutyOf } from './crashes';
import type { DoubleCrash, View } from './shapes';

/** What the learner's guesses have been told, while they are to fire again. */
function repliesToAimBy(view: View, me: Seat): number[] {
  if (dutyOf(view, me) !== 'salvo') return [];
  return at(view.sides, me)
    .salvos.flat()
    .flatMap(({ crashes }) => crashes ?? []);
}

export const practice = {
  cues: {
    target: (view, me) => dutyOf(view, me) === 'target',
    salvo: (view, me) => dutyOf(view, me) === 'salvo',
    crashes: (view, me) => repliesToAimBy(view, me).some((crashes) => crashes > 0),
    zero: (view, me) => repliesToAimBy(view, me).includes(0),
    order: (view, me) => repliesToAimBy(view, me).some((crashes) => crashes > 2),
  },
  enough: ({ round }) => round > 3,
} satisfies Practice<DoubleCrash>;
