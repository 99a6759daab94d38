import * as v from 'valibot';
import type { Seat } from '../../engine/game';
import { noteSchema, opensSchema } from '../../engine/notes';
import { DECKS, isCard, SCALES, type Card, type Deck } from './cards';

export const HAND_SIZE = 14;
export const LONGEST_STRING = 4;
export const FREE_HINTS = 3;
export const MOST_HINTS = 10;
/** The most characters that may be typed. */
export const LENGTHS = { rule: 300, hint: 140, remark: 120 };

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const seat = v.pipe(count, v.maxValue(7));
const seats = v.array(seat);
const card = v.pipe(v.string(), v.check(isCard));
const cards = v.array(card);
const points = v.array(v.pipe(v.number(), v.integer()));

/** What Deus announces before the deal. `remark` is for any other ranking or value that the rule relies on. */
const termsSchema = v.object({
  deck: v.picklist(DECKS),
  wilds: v.boolean(),
  scale: v.picklist(SCALES),
  remark: v.string(),
});

/** Right or wrong. Whoever finds a No Play wrong names a card of that hand which fits. */
const verdictEntries = { right: v.boolean(), card: v.nullable(card) };
const verdictSchema = v.object(verdictEntries);

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('rule'), terms: termsSchema, note: noteSchema }),
  v.object({ type: v.literal('play'), cards, prophesy: v.boolean() }),
  v.object({ type: v.literal('noPlay'), prophesy: v.boolean() }),
  v.object({ type: v.literal('judge'), ...verdictEntries }),
  v.object({ type: v.literal('hint'), text: v.string() }),
  v.object({ type: v.literal('abandon') }),
  v.object({ type: v.literal('open'), opens: opensSchema }),
  v.object({ type: v.literal('review'), error: v.boolean() }),
  v.object({ type: v.literal('vote'), error: v.boolean() }),
]);

/** For a No Play, `cards` is the hand that was shown. `call` is the Prophet's. */
const attemptEntries = { seat, noPlay: v.boolean(), cards, call: v.nullable(verdictSchema) };
const pendingSchema = v.object({ ...attemptEntries, prophesy: v.boolean() });

const playSchema = v.object({
  ...attemptEntries,
  right: v.boolean(),
  /** What left the hand for the layout, with its markers: a string, or the card found in a No Play. */
  laid: v.array(v.object({ card, mark: v.nullable(v.picklist(['*', '!'])) })),
  overthrew: v.boolean(),
});

const endingSchema = v.picklist(['out', 'expelled', 'abandoned', 'skipped']);

const resultSchema = v.object({
  ending: endingSchema,
  terms: v.nullable(termsSchema),
  points,
  /** The text of Deus's note, once it is opened. */
  rule: v.nullable(v.string()),
  /** How many verdicts went against the opened rule, if it is one that a device can read. */
  slips: v.nullable(count),
  /** The vote on an error, if there was one. */
  error: v.nullable(v.boolean()),
});

export const viewSchema = v.object({
  seat: v.nullable(seat),
  /** The Prophet is `calling` and Deus is `judging`. `done` lasts until the next round. */
  phase: v.picklist(['devising', 'playing', 'calling', 'judging', 'opening', 'review', 'voting', 'done']),
  /** The rounds go in seat order, so this is also the round's number from 0. */
  deus: seat,
  rounds: count,
  fixedDeck: v.nullable(v.picklist(DECKS)),
  sheet: v.array(resultSchema),
  /** Seats whose players have left. */
  gone: seats,
  terms: v.nullable(termsSchema),
  starter: v.nullable(card),
  plays: v.array(playSchema),
  pending: v.nullable(pendingSchema),
  turn: seat,
  /** `since` counts the plays up to and including the one that made the Prophet. */
  prophet: v.nullable(v.object({ seat, since: count, cards: count })),
  pastProphets: seats,
  expelled: seats,
  /** Cards played while there was no Prophet. */
  counted: count,
  suddenDeath: v.boolean(),
  hints: v.array(v.string()),
  /** How often Deus's clock has run out on the present question. */
  lapses: count,
  /** Those yet to review the round or to vote, and those who say that Deus erred. */
  awaited: seats,
  accusers: seats,
  handSizes: v.array(count),
  hand: cards,
});

export const eventSchema = v.variant('type', [
  v.object({ type: v.literal('roundBegun'), deus: seat }),
  v.object({ type: v.literal('dealt'), starter: card }),
  v.object({ type: v.literal('played'), seat, cards }),
  v.object({ type: v.literal('noPlay'), seat }),
  v.object({ type: v.literal('called'), seat, right: v.boolean() }),
  v.object({ type: v.literal('judged'), seat, right: v.boolean(), penalty: count }),
  v.object({ type: v.literal('prophesied'), seat }),
  v.object({ type: v.literal('overthrown'), seat }),
  v.object({ type: v.literal('expelled'), seat }),
  v.object({ type: v.literal('suddenDeath') }),
  v.object({ type: v.literal('hinted'), text: v.string() }),
  v.object({ type: v.literal('lapsed'), seat }),
  v.object({ type: v.literal('roundEnded'), ending: endingSchema }),
  v.object({ type: v.literal('opened'), shown: v.boolean() }),
  v.object({ type: v.literal('accused'), seat }),
  v.object({ type: v.literal('voted'), error: v.boolean() }),
]);

export type Terms = v.InferOutput<typeof termsSchema>;
export type Verdict = v.InferOutput<typeof verdictSchema>;
export type Pending = v.InferOutput<typeof pendingSchema>;
export type Play = v.InferOutput<typeof playSchema>;
export type Ending = v.InferOutput<typeof endingSchema>;
export type Result = v.InferOutput<typeof resultSchema>;
export type Move = v.InferOutput<typeof moveSchema>;
export type View = v.InferOutput<typeof viewSchema>;
export type EleusisEvent = v.InferOutput<typeof eventSchema>;

/** What everyone at the table knows. */
export type Common = Omit<View, 'seat' | 'hand' | 'handSizes'>;

export interface State extends Common {
  /** The cards of a pending play stay here until it is judged. */
  hands: Card[][];
  stock: Card[];
  /** Hands given up after a right No Play. */
  discards: Card[];
  packs: number;
}

export type RefusalCode =
  | 'notNow'
  | 'notACard'
  | 'notHeld'
  | 'oneToFour'
  | 'prophetExists'
  | 'prophetOnce'
  | 'tooFewScientists'
  | 'nameACard'
  | 'noCardNeeded'
  | 'notShown'
  | 'noRule'
  | 'notALaw'
  | 'wrongNote'
  | 'deckIsFixed'
  | 'tooLong'
  | 'emptyHint'
  | 'noMoreHints'
  | 'yesOrNo';

export interface Eleusis {
  state: State;
  move: Move;
  view: View;
  event: EleusisEvent;
  options: { rounds: number; deck: Deck | 'any' };
  refusal: RefusalCode;
}

export const noteId = (deus: Seat): string => `rule-${deus + 1}`;
