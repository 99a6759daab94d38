import type { Refusal } from '../../engine/game';
import { at } from '../../engine/lists';
import { Field } from './field';
import { OPENING_PIECES, START_RANGE } from './limits';
import {
  dueIn,
  immobility,
  isMoving,
  misfit,
  opponentOf,
  type Option,
  optionsFor,
  whileLifted,
} from './placing';
import type { Move, Round, Tromino, TrominoGo, View } from './shapes';

type Objection = TrominoGo['refusal'] | undefined;

function checkPlace(field: Field, round: Round, to: Tromino): Objection {
  const { length } = round.pieces;
  if (length === 0) return Math.max(Math.abs(to.x), Math.abs(to.y)) > START_RANGE ? 'tooFar' : undefined;
  if (!field.holds(to)) return length < OPENING_PIECES ? 'openingEdges' : 'noOpponent';
  return misfit(field, dueIn(round), field.spotOf(to));
}

function checkPlay(round: Round, move: Move & { type: 'place' | 'move' | 'pass' }): Objection {
  const field = new Field(round.pieces);
  // 5: only a player who is stuck may pass.
  if (move.type === 'pass') return optionsFor(field, dueIn(round)).length > 0 ? 'canPlay' : undefined;
  if (move.type === 'place') return isMoving(round) ? 'mustMove' : checkPlace(field, round, move.to);

  if (!isMoving(round)) return 'mustPlace';
  const tile = field.tileAt(move.from);
  if (!tile) return 'wrongPiece';
  const unmoved = field.holds(move.to) && field.spotOf(move.to) === tile.spot;
  return (
    immobility(field, dueIn(round), tile) ??
    (unmoved ? 'samePlace' : whileLifted(field, tile, () => checkPlace(field, round, move.to)))
  );
}

function objection({ viewer, round, ending }: View, move: Move): Objection {
  if (viewer === null || ending) return 'notOnTurn';
  // 7: a concession stands for the whole round, so a smaller one would add nothing.
  if (move.type === 'concede') return move.points > at(round.offers, viewer) ? undefined : 'offerStands';
  if (move.type === 'accept') return at(round.offers, opponentOf(viewer)) > 0 ? undefined : 'noOffer';
  return viewer === dueIn(round).seat ? checkPlay(round, move) : 'notOnTurn';
}

export function check(view: View, move: Move): Refusal<TrominoGo['refusal']> | undefined {
  const code = objection(view, move);
  return code && { code };
}

export function moveFor(field: Field, { from, spot }: Option): Move {
  const to = field.trominoAt(spot);
  return from ? { type: 'move', from: field.squareAt(field.elbowOf(from.spot)), to } : { type: 'place', to };
}
