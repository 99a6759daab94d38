import { sum } from '../../engine/lists';
import { scoreOf, valueOf, without } from './cards';
import { choices } from './legal';
import { ownFiles } from './seats';
import type { Move, View } from './shapes';

/** The first of the items that scores highest. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items
    .map((item) => ({ item, score: score(item) }))
    .reduce((top, next) => (next.score > top.score ? next : top)).item;
}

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
export const automaticMove = (view: View): Move => best(choices(view), (move) => faceValue(view, move));
