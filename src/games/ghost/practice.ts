import type { Practice } from '../../engine/lesson';
import type { Ghost } from './shapes';
import { SHORTEST_WORD } from './standing';

export const practice = {
  players: 3,
  cues: {
    defend: ({ defending }) => defending,
    start: ({ letters }) => letters === '',
    add: ({ letters }) => letters.length > 0 && letters.length < SHORTEST_WORD,
    word: ({ letters }) => letters.length >= SHORTEST_WORD,
    bluff: ({ letters }) => letters.length >= SHORTEST_WORD - 1,
  },
} satisfies Practice<Ghost>;
