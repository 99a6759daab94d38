import * as v from 'valibot';
import { countSchema, keySchema } from '../crypto/encoding';
import { verdictSchema } from '../engine/log/verdict';

/** What history lists. It needs no game code to be read. */
export const summarySchema = v.object({
  id: keySchema,
  /** The code of the table that it is played at. */
  table: v.string(),
  game: v.string(),
  gameVersion: countSchema,
  players: v.array(v.object({ name: v.string(), bot: v.boolean(), mine: v.boolean() })),
  startedAt: v.number(),
  updatedAt: v.number(),
  status: v.picklist(['unfinished', 'finished', 'abandoned']),
  scores: v.array(v.number()),
  winners: v.array(countSchema),
  verdict: verdictSchema,
  entries: countSchema,
});

/** What happened, in a form that stays readable after the game's rules have changed. */
export const accountSchema = v.object({
  /** Each move in the game's notation, and the words `timeout` and `leave`. */
  moves: v.array(v.tuple([countSchema, v.string()])),
  /** The scores by seat, each time that they changed. */
  scores: v.array(v.array(v.number())),
});

export type MatchSummary = v.InferOutput<typeof summarySchema>;
export type Account = v.InferOutput<typeof accountSchema>;
