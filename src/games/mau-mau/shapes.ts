import * as v from 'valibot';
import type { Seat } from '../../engine/game';
import { cardSchema, PATTERNS, rankSchema, SUITS, type Card, type Suit } from '../../equipment/cards';

/** In the order in which `*sonderkarten` lists them. */
export const POWERS = ['drawTwo', 'skip', 'reverse', 'wish'] as const;
export type Power = (typeof POWERS)[number];

export type Pack = 'skat' | 'poker';

/** Each power is a rank, or `off`. */
export type Options = Record<Power, string> & {
  pack: string;
  pattern: string;
  cards: number;
  ln7: boolean;
  botLevel: number;
  lateJoin: boolean;
  tips: boolean;
  autoplay: boolean;
  startDelay: number;
};

const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const seatSchema = countSchema;
const suitSchema = v.picklist(SUITS);
const cardsSchema = v.array(cardSchema);
const powerSchema = v.nullable(rankSchema);
const patternSchema = v.picklist(PATTERNS);

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('play'), card: cardSchema }),
  v.object({ type: v.literal('wish'), suit: suitSchema }),
  v.object({ type: v.literal('draw') }),
  v.object({ type: v.literal('pass') }),
]);

/** Something that everyone saw a seat do or undergo. */
const deedSchema = v.variant('type', [
  v.object({ type: v.literal('played'), seat: seatSchema, card: cardSchema }),
  v.object({ type: v.literal('drew'), seat: seatSchema, count: countSchema }),
  v.object({ type: v.literal('wished'), seat: seatSchema, suit: suitSchema }),
  v.object({ type: v.picklist(['passed', 'skipped', 'reversed', 'joined']), seat: seatSchema }),
]);

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('deed'), deed: deedSchema, pattern: patternSchema }),
  v.object({ type: v.literal('dealt'), top: cardSchema, pattern: patternSchema }),
  v.object({ type: v.literal('received'), cards: cardsSchema, pattern: patternSchema }),
  v.object({ type: v.picklist(['lastCard', 'won']), seat: seatSchema }),
  v.object({ type: v.picklist(['refilled', 'packAdded']) }),
]);

/** The options as they apply to this match. */
const houseSchema = v.object({
  powers: v.object({ drawTwo: powerSchema, skip: powerSchema, reverse: powerSchema, wish: powerSchema }),
  pattern: patternSchema,
  botLevel: countSchema,
  lateJoin: v.boolean(),
  tips: v.boolean(),
});

export const viewSchema = v.object({
  seat: v.nullable(seatSchema),
  house: houseSchema,
  /** How many moves have been made. */
  moves: countSchema,
  turn: seatSchema,
  /** `drawn` follows the draw of one card, and `punished` that of a penalty when `ln7` is on. */
  stage: v.picklist(['play', 'drawn', 'punished', 'wish']),
  direction: v.picklist([1, -1]),
  /** The cards that the player on turn must draw, unless they add to them. */
  penalty: countSchema,
  wish: v.nullable(suitSchema),
  winner: v.nullable(seatSchema),
  /** The top few discards, with the top one last. */
  pile: v.pipe(cardsSchema, v.minLength(1)),
  discards: countSchema,
  stock: countSchema,
  /** How many cards each seat holds. */
  counts: v.array(countSchema),
  /** The suit that the next player last had to draw for. */
  nextLacks: v.nullable(suitSchema),
  /** The latest deeds, oldest first. */
  recent: v.array(deedSchema),
  hand: cardsSchema,
  /** What the viewer last drew, until they next play. */
  fresh: cardsSchema,
});

export type Move = v.InferOutput<typeof moveSchema>;
export type Deed = v.InferOutput<typeof deedSchema>;
export type House = v.InferOutput<typeof houseSchema>;
export type View = v.InferOutput<typeof viewSchema>;
export type MauMauEvent = v.InferOutput<typeof eventSchema>;

export interface Player {
  hand: Card[];
  fresh: Card[];
  lacks: Suit | null;
}

export interface State extends Pick<
  View,
  'house' | 'moves' | 'turn' | 'stage' | 'direction' | 'penalty' | 'wish' | 'recent'
> {
  pack: Pack;
  packs: number;
  players: Player[];
  /** From the top. */
  stock: Card[];
  /** With the top one last. */
  discards: Card[];
  winner: Seat | null;
}

export type RefusalCode =
  | 'notACard'
  | 'notASuit'
  | 'notHeld'
  | 'noMatchingCard'
  | 'followWish'
  | 'wildOnWild'
  | 'answerPenalty'
  | 'onlyDrawn'
  | 'mustPlay'
  | 'drawnAlready'
  | 'drawFirst'
  | 'wishFirst'
  | 'noWish'
  | 'badSetting'
  | 'badPowers'
  | 'noLateJoin';

export interface MauMau {
  state: State;
  move: Move;
  view: View;
  event: MauMauEvent;
  options: Options;
  refusal: RefusalCode;
}
