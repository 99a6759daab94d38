import * as v from 'valibot';
import type { Seat } from '../../engine/game';

/** A table uses as many of these as it has seats. A card is its item, and a hand is held in this order. */
export const ITEMS = ['apple', 'corn', 'carrot', 'plum', 'acorn', 'pear', 'turnip', 'mushroom'] as const;
export type Item = (typeof ITEMS)[number];

export const HAND_SIZE = 9;
export const MOST_TRADED = 4;

const numberSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const seatSchema = v.pipe(numberSchema, v.maxValue(ITEMS.length - 1));
const itemSchema = v.picklist(ITEMS);
const countSchema = v.pipe(numberSchema, v.minValue(1), v.maxValue(MOST_TRADED));
const lot = { item: itemSchema, count: countSchema };

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('offer'), ...lot }),
  v.object({ type: v.literal('accept'), ...lot, offer: numberSchema }),
  /** A trade with a player who is away, and so has no say in it. */
  v.object({ type: v.literal('take'), ...lot, from: seatSchema }),
  v.object({ type: v.literal('hog') }),
  /** Does nothing, for a table that has to go round in turn. */
  v.object({ type: v.literal('wait') }),
]);

/** `missed` is a trade with an away player who had no set large enough. */
const tradeSchema = v.object({
  type: v.picklist(['traded', 'missed']),
  seat: seatSchema,
  partner: seatSchema,
  count: countSchema,
});

const swapSchema = v.object({ partner: seatSchema, count: countSchema, gave: itemSchema, got: itemSchema });

/** A round in which everyone's time ran out has no hog. */
const roundSchema = v.object({
  hog: v.nullable(v.object({ seat: seatSchema, item: itemSchema })),
  points: v.array(numberSchema),
});

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('dealt'), round: numberSchema }),
  v.object({ type: v.literal('offered'), seat: seatSchema, count: countSchema }),
  tradeSchema,
  v.object({ type: v.literal('swapped'), ...swapSchema.entries }),
  v.object({ type: v.literal('scored'), ...roundSchema.entries }),
]);

export const viewSchema = v.object({
  seat: v.nullable(seatSchema),
  /** `scored` lasts from the end of a round until the next deal. */
  phase: v.picklist(['trading', 'scored', 'over']),
  target: numberSchema,
  goods: v.array(v.object({ item: itemSchema, value: numberSchema })),
  sheet: v.array(roundSchema),
  /** How many offers have been made and trades tried in the match. An offer's id is its place among them. */
  dealings: numberSchema,
  /** How many there had been when the viewer last moved. */
  seen: numberSchema,
  /** By seat. */
  offers: v.array(v.nullable(v.object({ id: numberSchema, count: countSchema }))),
  /** The seats that anyone may trade with unasked, and those of them that have gone for good. */
  away: v.array(seatSchema),
  left: v.array(seatSchema),
  lastTrade: v.nullable(tradeSchema),
  hand: v.pipe(v.array(itemSchema), v.maxLength(HAND_SIZE)),
  /** What the viewer's own offer is of. */
  offered: v.nullable(itemSchema),
  lastSwap: v.nullable(swapSchema),
});

export type Move = v.InferOutput<typeof moveSchema>;
export type View = v.InferOutput<typeof viewSchema>;
export type HogEvent = v.InferOutput<typeof eventSchema>;
export type Trade = v.InferOutput<typeof tradeSchema>;
export type Swap = v.InferOutput<typeof swapSchema>;
export type Round = v.InferOutput<typeof roundSchema>;

/** Some cards of one item. */
export interface Lot {
  item: Item;
  count: number;
}

export interface Trader {
  hand: Item[];
  offer: (Lot & { id: number }) | null;
  lastSwap: Swap | null;
  /** How many times the seat has moved or timed out. */
  moves: number;
  seen: number;
  /** Its device has dropped out. */
  absent: boolean;
  /** Its time ran out, and it has not moved since. */
  idle: boolean;
  left: boolean;
}

export interface State extends Pick<View, 'phase' | 'target' | 'goods' | 'sheet' | 'dealings' | 'lastTrade'> {
  traders: Trader[];
  winners: Seat[];
}

export type RefusalCode =
  | 'badTrade'
  | 'cardNumbers'
  | 'mixedCards'
  | 'notHeld'
  | 'offerGone'
  | 'ownOffer'
  | 'wrongCount'
  | 'noOffer'
  | 'notAway'
  | 'unknownTrader'
  | 'notTrading'
  | 'falseHog'
  | 'pickFirst';

export interface Hog {
  state: State;
  move: Move;
  view: View;
  event: HogEvent;
  options: { target: number };
  refusal: RefusalCode;
}
