import type { Notation } from '../../engine/kit';
import { formatSquare, parseSquares } from '../../equipment/grid';
import { wordsOf } from '../../equipment/words';
import { OPENING_MOVES } from './limits';
import type { Order, Viruses } from './shapes';

const KINDS = ['place', 'infect', 'step', 'destroy', 'uninfect'] as const;
const FILLERS = ['and', 'at', 'from', 'to'];
const FIRST_LETTER = 'a'.charCodeAt(0);

/** Reads a verb and its squares. `place 1,1 1,2` is two moves. */
function ordersIn(clause: string): Order[] | undefined {
  const kind = KINDS.find((name) => clause.startsWith(name));
  const squares = (kind && parseSquares(clause.slice(kind.length))) ?? [];
  const [square, to, ...extra] = squares;
  if (!kind || !square) return undefined;
  if (kind !== 'step') return squares.map((each) => ({ kind, square: each }));
  return to && extra.length === 0 ? [{ kind, square, to }] : undefined;
}

function formatOrder(order: Order): string {
  const squares = order.kind === 'step' ? [order.square, order.to] : [order.square];
  return [order.kind, ...squares.map(formatSquare)].join(' ');
}

export const notation: Notation<Viruses> = {
  parse(text) {
    const words = wordsOf(text.replaceAll(';', ' '));
    const [verb, ...rest] = words;
    if (verb === 'pass' || verb === 'fresh') return rest.length === 0 ? { move: { type: verb } } : undefined;
    if (verb === 'adopt') {
      const letter = rest.join(' ');
      if (!/^[a-z]$/.test(letter)) return { refusal: { code: 'notOnOffer' } };
      return { move: { type: 'adopt', seat: letter.charCodeAt(0) - FIRST_LETTER } };
    }
    if (!KINDS.some((kind) => kind === verb)) return undefined;

    const clauses = words
      .filter((word) => !FILLERS.includes(word))
      .join(' ')
      .split(/ (?=[a-z])/)
      .map(ordersIn);
    if (clauses.includes(undefined)) return { refusal: { code: 'badSquares' } };
    const orders = clauses.flatMap((clause) => clause ?? []);
    return orders.length > OPENING_MOVES
      ? { refusal: { code: 'oneMove' } }
      : { move: { type: 'orders', orders } };
  },

  format(move) {
    if (move.type === 'orders') return move.orders.map(formatOrder).join(' ');
    if (move.type === 'adopt') return `adopt ${String.fromCharCode(FIRST_LETTER + move.seat).toUpperCase()}`;
    return move.type;
  },
};
