import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import type { Card } from './cards';
import { TURN_LIMIT, type View } from './shapes';

/** What the state and a view have in common. */
type Position = Pick<View, 'turn' | 'calledOn' | 'hands'>;

export const seatOnTurn = ({ turn, hands }: Position): Seat => turn % hands.length;
export const leftOf = ({ hands }: Position, seat: Seat): Seat => (seat + 1) % hands.length;
export const rightOf = ({ hands }: Position, seat: Seat): Seat => (seat + hands.length - 1) % hands.length;

/** The other seats, going to the left. */
export const othersFrom = ({ hands }: Position, seat: Seat): Seat[] =>
  range(hands.length - 1).map((step) => (seat + step + 1) % hands.length);

/** After HACK THE PLANET everyone has one more turn, the caller last. */
export const lastTurn = ({ calledOn, hands }: Position): number =>
  Math.min(TURN_LIMIT - 1, (calledOn ?? TURN_LIMIT) + hands.length);

export const faceUp = (faces: readonly (Card | null)[] = []): Card[] => faces.filter((card) => card !== null);

export const ownHand = ({ seat, hands }: View): Card[] => (seat === null ? [] : faceUp(hands[seat]));
export const ownFiles = ({ seat, files }: View): Card[] => (seat === null ? [] : faceUp(files[seat]));
