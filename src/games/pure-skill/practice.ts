import type { Practice } from '../../engine/lesson';
import type { PureSkill } from './shapes';
import { ROUNDS, valueOf } from './values';

export const practice = {
  cues: {
    bid: ({ rounds }) => rounds.length === 0,
    tie: ({ rounds }) => rounds.at(-1)?.taker === null,
    spent: ({ rounds }) => rounds.length > 0,
    big: ({ prize }) => prize !== null && valueOf(prize) > 10,
    small: ({ prize }) => prize !== null && valueOf(prize) < 4,
    count: ({ rounds }) => rounds.length > ROUNDS / 2,
  },
} satisfies Practice<PureSkill>;
