import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import type { Bot } from '../../engine/kit';
import { at, sum } from '../../engine/lists';
import { keyOf, sameSquare, sideNeighbours, type Square } from '../../equipment/grid';
import { emptyBeside, type Group, groupsOn, openSquares } from './groups';
import type { CaptureGo, View } from './shapes';

/** The most that chance adds to a square's worth. Without any, bots would keep colliding on the best square. */
const WHIM = { easy: 2.5, medium: 0.25, hard: 0.25 };
const CERTAIN_DOOM = 1000;
const GIVING_WAY = 4;
const CAPTURE = 40;

/** The peril of a group. One liberty is nearly fatal, since a collision fills it as well as a letter does. */
const perilOf = (liberties: number): number => 12 / liberties ** 1.7;

const libertiesBesides = ({ liberties }: Group, square: Square): Square[] =>
  liberties.filter((liberty) => !sameSquare(liberty, square));

/** The peril of all the player's groups once they have a letter on the square, which joins those beside it. */
function perilAfter({ board }: View, own: Group[], square: Square): number {
  const beside = sideNeighbours(square);
  const joins = ({ members }: Group): boolean =>
    members.some((member) => beside.some((next) => sameSquare(member, next)));
  const joined = own.filter(joins).flatMap((group) => libertiesBesides(group, square));
  const liberties = [
    new Set([...joined, ...emptyBeside(board, square)].map(keyOf)).size,
    ...own.filter((group) => !joins(group)).map((group) => libertiesBesides(group, square).length),
  ];
  return sum(liberties.map((count) => (count === 0 ? CERTAIN_DOOM : perilOf(count))));
}

/** How much a letter on the square adds to the peril of these groups. */
function pressureOn(groups: Group[], square: Square): number {
  const pressed = groups.filter(({ liberties }) => liberties.some((liberty) => sameSquare(liberty, square)));
  return sum(
    pressed.map(
      ({ liberties: { length } }) => (length === 1 ? CAPTURE : perilOf(length - 1)) - perilOf(length),
    ),
  );
}

/** Safety first. An attack counts for less the more rivals there are, since they all gain by it. */
function worthsOf(view: View, me: Seat | null, squares: Square[]): number[] {
  const groups = groupsOn(view.board);
  const own = groups.filter(({ seat }) => seat === me);
  const others = groups.filter(({ seat }) => seat !== me);
  const zeal = 0.6 / (view.alive.length - 1);
  return squares.map((square) => zeal * pressureOn(others, square) - perilAfter(view, own, square));
}

/** Two bots that want one square would collide there until the count, so each soon gives way. */
function contested({ recent, viewer, unchanged }: View, random: Random): Square | undefined {
  const collision = recent
    .at(-1)
    ?.placings.find(({ seats }) => seats.length > 1 && seats.some((seat) => seat === viewer));
  return unchanged > 0 || random.random(2) === 0 ? collision : undefined;
}

export const bot: Bot<CaptureGo> = (view, level, random) => {
  const squares = openSquares(view.board);
  if (level === 'random') return { type: 'play', ...random.pick(squares) };
  const shunned = contested(view, random);
  const worths = worthsOf(view, view.viewer, squares).map((worth, index) => {
    const whim = (WHIM[level] * random.random(1000)) / 1000;
    return worth + whim - (shunned && sameSquare(shunned, at(squares, index)) ? GIVING_WAY : 0);
  });
  return { type: 'play', ...at(squares, worths.indexOf(Math.max(...worths))) };
};
