import * as v from 'valibot';
import { noteSchema } from '../../engine/notes';

/** In characters. A passage has room for well over 5,000 words. */
export const LIMITS = { passage: 40_000, sheet: 4000, character: 40, purpose: 100 };
/** Every device keeps and replays each die of the story, so heaps larger than this belong in the chat. */
export const STORY_DICE = { dice: 1000, rolls: 20 };
/** How many scenes, and how many deeds, a bot has to choose from. */
export const STOCK_LINES = 8;

const whole = v.pipe(v.number(), v.integer());
const seat = v.pipe(whole, v.minValue(0));
const dice = v.object({ count: whole, sides: whole, bonus: whole, rolls: whole });

export const moveSchema = v.variant('type', [
  v.object({ type: v.picklist(['narrate', 'say', 'summary']), text: v.string() }),
  v.object({ type: v.picklist(['whisper', 'secret']), note: noteSchema }),
  v.object({ type: v.literal('roll'), dice, purpose: v.string() }),
  v.object({ type: v.literal('sheet'), seat, character: v.string(), text: v.string() }),
  v.object({ type: v.picklist(['call', 'appoint', 'dismiss', 'offer', 'admit', 'refuse']), seat }),
  v.object({ type: v.picklist(['accept', 'decline', 'claim']) }),
  v.object({ type: v.literal('door'), open: v.boolean() }),
  v.object({ type: v.literal('end'), winner: v.nullable(seat) }),
  /** A bot's only move, which is how the rules tell a bot from a person. */
  v.object({ type: v.literal('improvise'), line: v.pipe(seat, v.maxValue(STOCK_LINES - 1)) }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
