import { bestOf, sum } from '../../engine/lists';
import { scoreOf, valueOf, without } from './cards';
import { choices } from './legal';
import { ownFiles } from './seats';
import type { Move, View } from './shapes';

function faceValue(view: View, move: Move): number {
  switch (move.type) {
    case 'file':
      return valueOf(move.card);
    case 'return':
      return view.step === 'trim' ? scoreOf(without(ownFiles(view), move.card)) : -valueOf(move.card);
    case 'remove':
      return -valueOf(move.card);
    case 'pass':
      return -sum([move.left, move.right].map((card) => (card ? valueOf(card) : 0)));
    default:
      return 0;
  }
}

/**
 * The move made for a player whose time runs out: file the highest card, draw from the top, part with the lowest,
 * and use no shield. Logs replay through it, so a change needs a new rules version.
 */
export function automaticMove(view: View): Move {
  const move = bestOf(choices(view), (choice) => faceValue(view, choice));
  if (!move) throw new Error('There is no move to make');
  return move;
}
