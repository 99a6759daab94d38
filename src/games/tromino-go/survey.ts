import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { areaAround, type Square, squaresIn } from '../../equipment/grid';
import { Field } from './field';
import type { Piece } from './shapes';
import { groupsIn, outsideOf } from './surround';
import { edgesOf } from './tromino';

export interface SurveyedGroup {
  seat: Seat;
  pieces: Piece[];
  edges: ReturnType<typeof edgesOf>;
}

/** What the board draws over the pieces, so that a player can see how near each group is to being surrounded. */
export interface Survey {
  /** Nearest to being surrounded first, each with its outside edges. */
  groups: SurveyedGroup[];
  noMansLand: Square[];
}

export function survey(pieces: readonly Piece[]): Survey {
  if (pieces.length === 0) return { groups: [], noMansLand: [] };
  const field = new Field(pieces);
  const isOutside = outsideOf(field);
  const groups = groupsIn(field).map(({ seat, tiles }) => {
    const members = tiles.map(({ order }) => at(pieces, order));
    const edges = members.flatMap(edgesOf).filter(({ beyond }) => isOutside(field.indexOf(beyond)));
    return { seat, pieces: members, edges };
  });
  return {
    groups: groups.sort((first, second) => first.edges.length - second.edges.length),
    noMansLand: squaresIn(areaAround(pieces)).filter(
      (square) => !field.tileAt(square) && !isOutside(field.indexOf(square)),
    ),
  };
}
