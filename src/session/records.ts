import * as v from 'valibot';
import { countSchema, keySchema } from '../crypto/schemas';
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

export type MatchSummary = v.InferOutput<typeof summarySchema>;
export type { Account } from '../engine/log/account';
