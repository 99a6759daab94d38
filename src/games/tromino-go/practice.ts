import type { Seat } from '../../engine/game';
import type { Practice } from '../../engine/lesson';
import { ALL_PIECES, OPENING_PIECES } from './limits';
import type { TrominoGo, View } from './shapes';
import { survey } from './survey';

const FEW_EDGES = 3;

/** The owners of the groups that are nearly surrounded. */
function hemmedIn({ round: { pieces } }: View): Seat[] {
  if (pieces.length < OPENING_PIECES) return [];
  return survey(pieces).groups.flatMap(({ seat, edges }) => (edges.length <= FEW_EDGES ? seat : []));
}

export const practice = {
  cues: {
    first: ({ round }) => round.pieces.length === 0,
    opening: ({ round }) => round.pieces.length > 0 && round.pieces.length < OPENING_PIECES,
    moving: ({ round }) => round.pieces.length === ALL_PIECES,
    touch: ({ round }) => round.pieces.length >= OPENING_PIECES,
    danger: (view, me) => hemmedIn(view).includes(me),
    attack: (view, me) => hemmedIn(view).some((seat) => seat !== me),
    hole: ({ round }) => round.pieces.length > 0 && survey(round.pieces).noMansLand.length > 0,
  },
  enough: ({ finished }) => finished.length > 0,
} satisfies Practice<TrominoGo>;
