import * as v from 'valibot';
import type { Seat, Shapes } from '../../engine/game';
import { CARD_LENGTH, MOST_CARDS, PASSAGE_LENGTH } from './limits';

export const REASONS = ['missing', 'unclear', 'unrelated', 'spirit', 'length', 'cardless', 'idle'] as const;
export type Reason = (typeof REASONS)[number];

/** The moves that are a single word. */
export const WORDS = [
  'allow',
  'overrule',
  'late',
  'stand',
  'time',
  'asleep',
  'evict',
  'spare',
  'return',
  'end',
] as const;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
// A schema counts UTF-16 units, of which a character may take two.
const card = v.pipe(v.string(), v.maxLength(2 * CARD_LENGTH));
const cards = v.pipe(v.array(card), v.maxLength(MOST_CARDS));
const prose = v.pipe(v.string(), v.maxLength(2 * PASSAGE_LENGTH));

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('begin'), seat: count }),
  v.object({ type: v.literal('tell'), card: v.nullable(card), text: prose }),
  v.object({ type: v.literal('pass'), card: v.nullable(card) }),
  v.object({ type: v.literal('verify'), loose: v.boolean(), ties: cards }),
  v.object({ type: v.literal('deny'), reason: v.picklist(REASONS) }),
  v.object({ type: v.literal('interrupt'), play: v.nullable(count), card }),
  v.object({ type: v.literal('finish'), text: prose }),
  v.object({ type: v.literal('add'), cards }),
  v.object({ type: v.literal('replace'), cards }),
  v.object({ type: v.literal('place'), seat: count, after: count }),
  v.object({ type: v.picklist(WORDS) }),
]);
export type Move = v.InferOutput<typeof moveSchema>;

const passageSchema = v.object({
  /** Counts every attempt from 1, denied ones too. */
  number: count,
  seat: count,
  card: v.nullable(card),
  text: prose,
  status: v.picklist(['pending', 'told', 'denied', 'ending']),
  loose: v.boolean(),
  ties: cards,
  /** The interruption that succeeded. */
  cut: v.nullable(v.object({ seat: count, card })),
});
export type Passage = v.InferOutput<typeof passageSchema>;

/** A card that was `held` has left its hand, and waits here for the Barkeep's reply. */
const interruptionSchema = v.object({ seat: count, play: count, card, held: v.boolean() });
export type Interruption = v.InferOutput<typeof interruptionSchema>;

export const eventSchema = v.object({
  type: v.picklist([
    'began',
    'attempted',
    'verified',
    'loosened',
    'tied',
    'denied',
    'passed',
    'slept',
    'evicted',
    'interrupting',
    'tookOver',
    'notHeld',
    'overruled',
    'tooLate',
    'joined',
    'placed',
    'left',
    'stocked',
    'reshuffled',
    'won',
    'ended',
  ]),
  seat: count,
  card: v.nullable(card),
  reason: v.nullable(v.picklist(REASONS)),
});
export type News = v.InferOutput<typeof eventSchema>;

const phaseSchema = v.picklist([
  'opening',
  'short',
  'verdict',
  'interruption',
  'sleeper',
  'lastOrders',
  'suspended',
  'turn',
  'ending',
  'over',
]);
export type Phase = v.InferOutput<typeof phaseSchema>;

const standingSchema = v.object({
  status: v.picklist(['barkeep', 'seated', 'under', 'gone']),
  ales: count,
  naps: count,
  away: v.boolean(),
  /** Has joined and not yet had a turn, so the Barkeep may still choose their place. */
  newcomer: v.boolean(),
});

const openSchema = v.object({
  phase: phaseSchema,
  barkeep: count,
  benches: count,
  /** The seated Bards, clockwise. */
  order: v.array(count),
  turn: v.nullable(count),
  tale: v.array(passageSchema),
  /** The latest attempt, while it is pending or if it was denied. */
  aside: v.nullable(passageSchema),
  /** The bytes that the tale can still take. */
  room: count,
  looseEnds: cards,
  interruptions: v.array(interruptionSchema),
  sleeper: v.nullable(count),
  winner: v.nullable(count),
  news: v.array(eventSchema),
});

export const viewSchema = v.object({
  ...openSchema.entries,
  seat: v.nullable(count),
  hand: cards,
  people: v.array(v.object({ ...standingSchema.entries, cards: count })),
  deck: count,
  burned: count,
  /** How many story elements there are, wherever they lie. */
  elements: count,
  /** At last orders, the Bards who have yet to interrupt or let the win stand. */
  undecided: v.array(count),
});
export type View = v.InferOutput<typeof viewSchema>;

export interface Person extends v.InferOutput<typeof standingSchema> {
  hand: string[];
  /** Cards that the deck has yet to supply. */
  owed: number;
  /** How often they have paid to sit down, if the tale is told for ante. */
  antes: number;
  /** They went Under the Table, and so do not pay the next time that they join. */
  excused: boolean;
  /** Names the seat's optional prompt. */
  acts: number;
}

export interface State extends v.InferOutput<typeof openSchema> {
  people: Person[];
  elements: string[];
  deck: string[];
  burned: string[];
  attempts: number;
  /** Who has had their say on the coming win. */
  decided: Seat[];
  /** Names the prompt that play is waiting for. */
  question: number;
}

export interface Lantern extends Shapes {
  state: State;
  move: Move;
  view: View;
  event: News;
  options: { benches: number; cards?: string };
  refusal:
    | 'notNow'
    | 'barkeepOnly'
    | 'bardsOnly'
    | 'notABard'
    | 'notHeld'
    | 'blank'
    | 'tooLong'
    | 'taleFull'
    | 'noCardPlayed'
    | 'notLoose'
    | 'wrongReason'
    | 'noSuchPlay'
    | 'ownPlay'
    | 'oneAtATime'
    | 'stillFresh'
    | 'notAway'
    | 'noBench'
    | 'settledIn'
    | 'badCard'
    | 'tooManyCards'
    | 'deckShort'
    | 'needsBards';
}
