import type { Notation } from '../../engine/kit';
import { formatSquare, parseSquares } from '../../equipment/grid';
import { wordsOf } from '../../equipment/words';
import { POINTS_TO_WIN } from './limits';
import type { Tromino, TrominoGo } from './shapes';
import { squaresInOrder, trominoFrom } from './tromino';

export const formatTromino = (tromino: Tromino): string =>
  squaresInOrder(tromino).map(formatSquare).join(' ');

export const notation: Notation<TrominoGo> = {
  parse(text) {
    const [verb, ...rest] = wordsOf(text);
    if (verb === 'pass' || verb === 'accept') return rest.length === 0 ? { move: { type: verb } } : undefined;
    if (verb === 'concede') {
      const points = Number(rest.join(' '));
      const allowed = Number.isInteger(points) && points >= 1 && points <= POINTS_TO_WIN;
      return allowed ? { move: { type: 'concede', points } } : { refusal: { code: 'badPoints' } };
    }
    if (verb !== 'place' && verb !== 'play' && verb !== 'move') return undefined;

    const squares = parseSquares(rest.filter((word) => word !== 'to').join(' ')) ?? [];
    const from = verb === 'move' ? squares.shift() : undefined;
    const to = trominoFrom(squares);
    if (!to) return { refusal: { code: 'badShape' } };
    return { move: from ? { type: 'move', from, to } : { type: 'place', to } };
  },

  format(move) {
    if (move.type === 'place') return `place ${formatTromino(move.to)}`;
    if (move.type === 'move') return `move ${formatSquare(move.from)} to ${formatTromino(move.to)}`;
    return move.type === 'concede' ? `concede ${move.points}` : move.type;
  },
};

/** Whoever starts a round has the capitals. */
export const letterOf = (index: number, capital: boolean): string => (capital ? 'ABC' : 'abc').charAt(index);
