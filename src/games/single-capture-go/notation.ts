import type { Notation } from '../../engine/kit';
import type { Square } from '../../equipment/grid';
import { wordsOf } from '../../equipment/words';
import type { CaptureGo } from './shapes';

const ROWS = 'abcdefghijklmnopqrstuvwxyz';

/** No more rows than this can be named. */
export const MOST_LINES = ROWS.length;

export const nameOfRow = (y: number): string => ROWS.charAt(y);
export const nameOfColumn = (x: number): string => String(x + 1);

/** The letter is the row, so b1 is under a1. */
export const nameOfSquare = ({ x, y }: Square): string => nameOfRow(y) + nameOfColumn(x);

export const notation: Notation<CaptureGo> = {
  parse(text) {
    const [verb, ...rest] = wordsOf(text);
    if (verb !== 'play') return undefined;
    const [, row = '', column = '0'] = /^([a-z]) ?(\d+)$/.exec(rest.join(' ')) ?? [];
    const x = Number(column) - 1;
    if (x < 0 || x >= MOST_LINES) return { refusal: { code: 'notASquare' } };
    return { move: { type: 'play', x, y: ROWS.indexOf(row) } };
  },
  format: (move) => `play ${nameOfSquare(move)}`,
};
