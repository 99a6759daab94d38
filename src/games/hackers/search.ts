import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { search } from '../../equipment/search/search';
import { positionSampler } from './guess';
import { playOut } from './playout';
import { lastTurn } from './seats';
import type { Move, View } from './shapes';

/** The work allowed for a decision, in turns played out. */
const TURNS = 2500;
/** A game that goes on for more rounds than this is scored as it then stands. */
const ROUNDS_AHEAD = 3;
const MOST_CANDIDATES = 6;
/** Only a win counts, but the margin tells good moves from bad in fewer playouts. */
const POINT = 0.03;

function worthOfEnd(scores: number[], me: Seat): number {
  const margin = at(scores, me) - Math.max(...scores.toSpliced(me, 1));
  return Number(margin > 0) + POINT * margin;
}

/** Plays the most promising moves, which come first, out on guesses at the hidden cards. */
export function searchMove(view: View, me: Seat, moves: Move[], random: Random, effort?: number): Move {
  const turnsLeft = Math.min(ROUNDS_AHEAD * view.hands.length, lastTurn(view) - view.turn + 1);
  return search(
    {
      candidates: moves.slice(0, MOST_CANDIDATES),
      sample: positionSampler(view, random),
      value: (move, position) => worthOfEnd(playOut(position, move, turnsLeft), me),
      playouts: TURNS / (turnsLeft + 2),
    },
    effort,
  );
}
