// Clauses 1 to 4: whose turn it is, where a piece may lie, and which may be moved.
import type { Seat } from '../../engine/game';
import type { Field, Spot, Tile } from './field';
import { ALL_PIECES, LETTERS, OPENING_PIECES } from './limits';
import type { Misfit, Round } from './shapes';
import { hasOutsideEdge, isJoined } from './surround';
import { TURNS } from './tromino';

/** The player on turn, and the letter that they must play. */
export interface Due {
  seat: Seat;
  letter: number;
}

/** A piece to put down, which in the moving phase is first lifted. */
export interface Option {
  from: Tile | undefined;
  spot: Spot;
}

export const opponentOf = (seat: Seat): Seat => 1 - seat;

export const isMoving = ({ pieces }: Round): boolean => pieces.length === ALL_PIECES;

/** 1: the players alternate while the letters cycle, giving A, b, C, a, B, c. */
export function dueIn({ starter, turns }: Pick<Round, 'starter' | 'turns'>): Due {
  return { seat: (starter + turns) % 2, letter: turns % LETTERS };
}

/** 2: two units of edge against the piece before, and none against the one before that. */
function openingMisfit(field: Field, spot: Spot): Misfit | undefined {
  const count = field.tiles.length;
  let edges = 0;
  for (const step of field.rim(spot)) {
    const neighbour = field.owners[field.elbowOf(spot) + step];
    if (neighbour?.order === count - 2) return 'openingApart';
    if (neighbour?.order === count - 1) edges++;
  }
  return count > 0 && edges < 2 ? 'openingEdges' : undefined;
}

/** 3: no piece of the same letter, an edge against the opponent, and two units of edge in all. */
function laterMisfit(field: Field, { seat, letter }: Due, spot: Spot): Misfit | undefined {
  let edges = 0;
  let opposed = false;
  for (const step of field.rim(spot)) {
    const neighbour = field.owners[field.elbowOf(spot) + step];
    if (!neighbour) continue;
    if (neighbour.letter === letter) return 'sameLetter';
    opposed ||= neighbour.seat !== seat;
    edges++;
  }
  if (!opposed) return 'noOpponent';
  return edges < 2 ? 'tooLittle' : undefined;
}

export function misfit(field: Field, due: Due, spot: Spot): Misfit | undefined {
  for (const step of field.body(spot)) if (field.owners[field.elbowOf(spot) + step]) return 'overlaps';
  return field.tiles.length < OPENING_PIECES ? openingMisfit(field, spot) : laterMisfit(field, due, spot);
}

/** 4: a piece of the player's own and of the letter due, with an outside edge, that holds nothing together. */
export function immobility(
  field: Field,
  due: Due,
  tile: Tile,
): 'wrongPiece' | 'shutIn' | 'wouldSplit' | undefined {
  if (tile.seat !== due.seat || tile.letter !== due.letter) return 'wrongPiece';
  if (!hasOutsideEdge(field, tile)) return 'shutIn';
  return whileLifted(field, tile, () => isJoined(field)) ? undefined : 'wouldSplit';
}

export function whileLifted<Answer>(field: Field, tile: Tile, ask: () => Answer): Answer {
  field.lift(tile);
  const answer = ask();
  field.put(tile);
  return answer;
}

/** Everywhere that the piece due fits. The first of a round could lie anywhere, so it is offered at 0,0. */
function spotsFor(field: Field, due: Due): Spot[] {
  if (field.tiles.length === 0) return TURNS.map((turns) => field.spotOf({ x: 0, y: 0, turns }));
  const spots: Spot[] = [];
  // Two pieces that touch have their elbows at most three squares apart.
  const { left, right, top, bottom } = field.span(3);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const elbow = row * field.area.width + column;
      if (field.owners[elbow]) continue;
      for (const turns of TURNS) {
        const spot = field.spotAt(elbow, turns);
        if (!misfit(field, due, spot)) spots.push(spot);
      }
    }
  }
  return spots;
}

/** Every legal play. A moved piece must end up somewhere new. */
export function optionsFor(field: Field, due: Due): Option[] {
  if (field.tiles.length < ALL_PIECES) return spotsFor(field, due).map((spot) => ({ from: undefined, spot }));
  return [...field.tiles]
    .filter((tile) => !immobility(field, due, tile))
    .flatMap((from) =>
      whileLifted(field, from, () => spotsFor(field, due))
        .filter((spot) => spot !== from.spot)
        .map((spot) => ({ from, spot })),
    );
}

/** Answers a question about the field as it would be after a play. */
export function supposing<Answer>(field: Field, due: Due, { from, spot }: Option, ask: () => Answer): Answer {
  const tile = { seat: due.seat, letter: due.letter, spot, order: from?.order ?? field.tiles.length };
  if (from) field.lift(from);
  field.put(tile);
  const answer = ask();
  field.lift(tile);
  if (from) field.put(from);
  return answer;
}
