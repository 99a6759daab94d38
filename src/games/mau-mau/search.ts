import type { Random } from '../../engine/chance';
import { at, sum } from '../../engine/lists';
import { search } from '../../equipment/search/search';
import { guessSampler } from './guess';
import { Playout, type Guess } from './playout';
import type { Move, View } from './shapes';

/** The work allowed for a decision, as playouts times the cards in all hands, with which a playout's length grows. */
const WORK = 100_000;
/** Even the smallest hands can take a while to play out. */
const OVERHEAD = 12;
const MOST_CANDIDATES = 6;
/** Only a win counts, but the cards left over tell good moves from bad in fewer playouts. */
const CARD_LEFT = 0.04;
/** A move must beat the rule of thumb's by this much, since a smaller lead is mostly luck. */
const TRUST = 0.01;

/** Plays the most promising moves, which come first, out on guesses at the hidden cards. */
export function searchMove(view: View, moves: Move[], random: Random, effort?: number): Move {
  const playout = new Playout(view);
  function value(move: Move, guess: Guess): number {
    const winner = playout.run(move, guess);
    const worth = winner === view.turn ? 1 : -CARD_LEFT * at(playout.hands, view.turn).length;
    return move === moves[0] ? worth + TRUST : worth;
  }
  return search(
    {
      candidates: moves.slice(0, MOST_CANDIDATES),
      sample: guessSampler(view, random),
      value,
      playouts: WORK / (sum(view.counts) + OVERHEAD),
      sampleCost: 1,
    },
    effort,
  );
}
