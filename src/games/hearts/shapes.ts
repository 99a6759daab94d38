import * as v from 'valibot';
import type { Seat } from '../../engine/game';
import { cardSchema, DECK, type Card } from '../../equipment/cards';
import type { History } from '../../equipment/trick-history';

export const SEATS = 4;
export const HAND_SIZE = 13;
export const PASS_SIZE = 3;

/** In the order that the hands take them. */
export const DIRECTIONS = ['left', 'right', 'across', 'hold'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const seatSchema = v.pipe(countSchema, v.maxValue(SEATS - 1));
const pointsBySeatSchema = v.pipe(v.array(countSchema), v.length(SEATS));
const cardsSchema = v.pipe(v.array(cardSchema), v.maxLength(HAND_SIZE));
const directionSchema = v.picklist(DIRECTIONS);

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('pass'), cards: cardsSchema }),
  v.object({ type: v.literal('play'), card: cardSchema }),
]);

export const viewSchema = v.object({
  seat: v.nullable(seatSchema),
  /** `scored` lasts from the thirteenth trick until the next deal. */
  phase: v.picklist(['passing', 'playing', 'scored']),
  direction: directionSchema,
  target: countSchema,
  /** What each finished hand added to each seat's score. */
  sheet: v.array(pointsBySeatSchema),
  winner: v.nullable(seatSchema),
  /** Every card played in this hand, in order. Each four are a trick. */
  played: v.pipe(v.array(cardSchema), v.maxLength(DECK.length)),
  /** Who leads each trick. The taker of one trick is the entry for the next, even after the last. */
  leaders: v.pipe(v.array(seatSchema), v.maxLength(HAND_SIZE + 1)),
  hand: cardsSchema,
  passed: cardsSchema,
  received: cardsSchema,
});

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('dealt'), direction: directionSchema }),
  v.object({ type: v.literal('passed'), seat: seatSchema }),
  v.object({ type: v.literal('received'), from: seatSchema, cards: cardsSchema }),
  v.object({ type: v.literal('played'), seat: seatSchema, card: cardSchema }),
  v.object({ type: v.literal('heartsBroken') }),
  v.object({ type: v.literal('trickTaken'), seat: seatSchema, points: countSchema }),
  v.object({ type: v.literal('handScored'), points: pointsBySeatSchema }),
  v.object({ type: v.literal('targetSet'), target: countSchema }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
export type View = v.InferOutput<typeof viewSchema>;
export type HeartsEvent = v.InferOutput<typeof eventSchema>;

export interface State extends History, Pick<View, 'phase' | 'direction' | 'target' | 'sheet'> {
  winner: Seat | null;
  hands: Card[][];
  /** The cards that each seat gave away in this hand, and none until it has chosen. */
  passes: Card[][];
}

export type RefusalCode =
  | 'notACard'
  | 'notHeld'
  | 'passFirst'
  | 'passThree'
  | 'passingOver'
  | 'playOne'
  | 'leadTwoOfClubs'
  | 'followSuit'
  | 'noPointsFirst'
  | 'heartsUnbroken';

export interface Hearts {
  state: State;
  move: Move;
  view: View;
  event: HeartsEvent;
  options: { target: number };
  refusal: RefusalCode;
}
