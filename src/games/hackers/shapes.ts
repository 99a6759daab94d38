import * as v from 'valibot';
import type { Seat } from '../../engine/game';
import { CARDS, type Card } from './cards';

export const TURN_LIMIT = 60;

const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
const seatSchema = v.pipe(countSchema, v.maxValue(3));
const cardSchema = v.picklist(CARDS);
const cardsSchema = v.pipe(v.array(cardSchema), v.maxLength(CARDS.length));
/** `null` is a card that is face down to the viewer. */
const facesSchema = v.pipe(v.array(v.nullable(cardSchema)), v.maxLength(CARDS.length));
const endSchema = v.picklist(['top', 'bottom']);

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('bench'), card: cardSchema }),
  // A Phone Tap's choice comes with the card, since a prompt for it would give away a face-down one.
  v.object({ type: v.literal('file'), card: cardSchema, end: endSchema }),
  v.object({ type: v.literal('remove'), card: cardSchema }),
  v.object({ type: v.literal('return'), card: cardSchema }),
  v.object({ type: v.literal('shield'), card: cardSchema }),
  v.object({ type: v.literal('allow') }),
  v.object({ type: v.literal('draw'), end: endSchema }),
  v.object({ type: v.literal('snoop') }),
  v.object({ type: v.literal('pass'), left: cardSchema, right: v.nullable(cardSchema) }),
  v.object({ type: v.literal('shout') }),
]);

/** Every event is public, so it names a card only if everyone can see it. */
export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('benched'), seat: seatSchema, card: cardSchema }),
  v.object({ type: v.literal('filed'), seat: seatSchema, card: v.nullable(cardSchema) }),
  v.object({ type: v.literal('shown'), seat: seatSchema, card: cardSchema }),
  v.object({ type: v.literal('drew'), seat: seatSchema, count: countSchema, end: endSchema }),
  v.object({ type: v.literal('snooped'), seat: seatSchema, card: cardSchema }),
  v.object({ type: v.literal('removed'), seat: seatSchema }),
  v.object({ type: v.literal('returned'), seat: seatSchema, cards: facesSchema }),
  v.object({ type: v.literal('shielded'), seat: seatSchema, card: cardSchema }),
  v.object({ type: v.literal('immune'), seat: seatSchema }),
  v.object({ type: v.literal('stole'), seat: seatSchema, from: v.nullable(seatSchema) }),
  v.object({ type: v.literal('swapped'), seat: seatSchema, from: seatSchema }),
  v.object({ type: v.literal('passed'), seat: seatSchema, count: countSchema }),
  v.object({ type: v.literal('stuck'), seat: seatSchema }),
  v.object({ type: v.literal('called'), seat: seatSchema }),
  v.object({ type: v.literal('answered'), seat: seatSchema }),
  v.object({ type: v.literal('tallied') }),
]);

/** `remove` follows a Dumpster Dive, `payload` a Virus or Worm, and `defend` a card that attacks. */
const STEPS = [
  'bench',
  'file',
  'remove',
  'payload',
  'defend',
  'trim',
  'draw',
  'pass',
  'discard',
  'over',
] as const;

export const viewSchema = v.object({
  seat: v.nullable(seatSchema),
  step: v.picklist(STEPS),
  /** Counted from 0. The seat whose turn it is follows from it. */
  turn: countSchema,
  /** Who owes a move, which in `defend` is not the seat whose turn it is. */
  asked: v.nullable(seatSchema),
  /** How many moves and timeouts have gone before this question. */
  question: countSchema,
  /** The turn in which HACK THE PLANET was called. */
  calledOn: v.nullable(countSchema),
  shouted: v.array(v.boolean()),
  attacker: v.nullable(cardSchema),
  benched: v.nullable(cardSchema),
  deck: countSchema,
  snoop: v.nullable(cardSchema),
  /** What a Virus or Worm drew. */
  payload: v.nullable(cardSchema),
  hands: v.array(facesSchema),
  files: v.array(facesSchema),
  /** The viewer's own filed cards that the others can't see. */
  encrypted: cardsSchema,
  /** The latest events. */
  log: v.array(eventSchema),
});

export type End = v.InferOutput<typeof endSchema>;
export type Step = (typeof STEPS)[number];
export type Move = v.InferOutput<typeof moveSchema>;
export type View = v.InferOutput<typeof viewSchema>;
export type HackersEvent = v.InferOutput<typeof eventSchema>;

type Public = Omit<View, 'seat' | 'asked' | 'deck' | 'hands' | 'files' | 'encrypted'>;

export interface State extends Public {
  openSource: boolean;
  /** Cards are being filed face down, which stops at HACK THE PLANET. */
  encrypting: boolean;
  /** From the top. */
  deck: Card[];
  hands: Card[][];
  files: Card[][];
  /** The filed cards that lie face down. */
  faceDown: Card[];
  removed: Card[];
  /** The seats that the attacker has yet to reach, in playing order. */
  targets: Seat[];
}

export type RefusalCode =
  | 'unknownCard'
  | 'notNow'
  | 'notHeld'
  | 'notFiled'
  | 'notDrawn'
  | 'notAHacker'
  | 'needsFiles'
  | 'noTap'
  | 'drawsNothing'
  | 'deckEmpty'
  | 'passTwo'
  | 'nothingAtStake'
  | 'notCalled'
  | 'alreadyShouted';

export interface Hackers {
  state: State;
  move: Move;
  view: View;
  event: HackersEvent;
  options: { openSource: boolean; encrypted: boolean };
  refusal: RefusalCode;
}
