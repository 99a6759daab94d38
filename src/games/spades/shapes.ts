import * as v from 'valibot';
import { cardSchema, DECK, type Card } from '../../equipment/cards';

export const SEATS = 4;
export const HAND_SIZE = 13;
export const TRUMPS = 'S';

/** There is no bid of 1. */
export const BIDS: readonly number[] = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

const wholeSchema = v.pipe(v.number(), v.integer());
const countSchema = v.pipe(wholeSchema, v.minValue(0));
const seatSchema = v.pipe(countSchema, v.maxValue(SEATS - 1));
const teamSchema = v.pipe(countSchema, v.maxValue(1));
const cardsSchema = v.pipe(v.array(cardSchema), v.maxLength(DECK.length));
const bidSchema = v.union([v.pipe(countSchema, v.maxValue(HAND_SIZE)), v.literal('blind')]);

const bySeat = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.length(SEATS));

/** One line of the score sheet. The scores follow from these. */
const resultSchema = v.object({ bids: bySeat(bidSchema), tricks: bySeat(countSchema) });

const endingSchema = v.object({
  winner: teamSchema,
  by: v.picklist(['score', 'lead', 'concession', 'forfeit']),
});

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('blind') }),
  v.object({ type: v.literal('look') }),
  v.object({ type: v.literal('bid'), tricks: countSchema }),
  v.object({ type: v.literal('give'), card: cardSchema }),
  v.object({ type: v.literal('play'), card: cardSchema }),
  v.object({ type: v.literal('finish') }),
  v.object({ type: v.literal('concede') }),
  v.object({ type: v.literal('resume') }),
]);

export const viewSchema = v.object({
  seat: v.nullable(seatSchema),
  /** `scored` lasts from the thirteenth trick until the next deal. */
  phase: v.picklist(['bidding', 'exchanging', 'playing', 'scored']),
  /** Who owes a move. */
  turn: v.nullable(seatSchema),
  target: countSchema,
  sheet: v.array(resultSchema),
  ending: v.nullable(endingSchema),
  bids: bySeat(v.nullable(bidSchema)),
  /** The seats that have not seen their cards. */
  unseen: bySeat(v.boolean()),
  conceded: bySeat(v.boolean()),
  /** The time limits that each seat has missed: in all, and since it last acted. */
  misses: bySeat(v.object({ total: countSchema, running: countSchema })),
  played: cardsSchema,
  leaders: v.pipe(v.array(seatSchema), v.maxLength(HAND_SIZE + 1)),
  /** How many cards had been played when the rest were played out automatically. */
  finishedAt: v.nullable(countSchema),
  /** How many cards each seat holds. */
  holding: bySeat(countSchema),
  hand: cardsSchema,
  received: v.nullable(cardSchema),
});

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('dealt') }),
  v.object({ type: v.literal('looked'), seat: seatSchema }),
  v.object({ type: v.literal('bid'), seat: seatSchema, bid: bidSchema }),
  v.object({ type: v.literal('gave'), seat: seatSchema }),
  v.object({ type: v.literal('received'), card: cardSchema }),
  v.object({ type: v.literal('played'), seat: seatSchema, card: cardSchema }),
  v.object({ type: v.literal('trickTaken'), seat: seatSchema }),
  v.object({ type: v.literal('finished'), seat: seatSchema, cards: cardsSchema }),
  v.object({ type: v.literal('handScored'), totals: v.array(wholeSchema) }),
  v.object({ type: v.literal('missed'), seat: seatSchema }),
  v.object({ type: v.literal('conceded'), seat: seatSchema }),
  v.object({ type: v.literal('resumed'), seat: seatSchema }),
  v.object({ type: v.literal('ended'), ending: endingSchema }),
]);

export type Bid = v.InferOutput<typeof bidSchema>;
export type HandResult = v.InferOutput<typeof resultSchema>;
export type Ending = v.InferOutput<typeof endingSchema>;
export type Move = v.InferOutput<typeof moveSchema>;
export type View = v.InferOutput<typeof viewSchema>;
export type SpadesEvent = v.InferOutput<typeof eventSchema>;

export interface State extends Omit<View, 'seat' | 'holding' | 'hand' | 'received'> {
  hands: Card[][];
  /** The card that each seat was given in a Blind Nil's exchange. */
  received: (Card | null)[];
  /** Numbers the turns, for their prompts. */
  turns: number;
  /** Counts each seat's concessions and changes of mind, for their prompts. */
  waverings: number[];
}

export type RefusalCode =
  | 'oneCard'
  | 'badBid'
  | 'notHeld'
  | 'notNow'
  | 'lookFirst'
  | 'notBlind'
  | 'followSuit'
  | 'spadesUnbroken'
  | 'undecided'
  | 'alreadyConceded'
  | 'notConceded';

export interface Spades {
  state: State;
  move: Move;
  view: View;
  event: SpadesEvent;
  options: { target: number };
  refusal: RefusalCode;
}
