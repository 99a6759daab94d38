import * as v from 'valibot';
import { countSchema } from '../../crypto/schemas';
import { holdingSchema } from '../holdings';
import { accountSchema } from '../log/account';
import { ROLES } from '../roles';

/** Raised only for a change that an earlier version would misread. New members are optional instead. */
export const REEL_VERSION = 1;

export const sightSchema = v.object({
  view: v.unknown(),
  events: v.array(v.looseObject({ type: v.string() })),
});

/** The table after one step. */
export const stillSchema = v.object({
  /** What led here, as in the match's account. A deal has no move, and a sealed round has several. */
  moves: accountSchema.entries.moves,
  /** The move wrote a note, which its notation can only hint at. */
  noted: v.optional(v.boolean()),
  sitters: v.array(v.object({ name: v.string(), role: v.picklist(ROLES), bot: v.boolean() })),
  toMove: v.array(countSchema),
  scores: v.array(v.number()),
  /** The milliseconds that people need to take the step in. */
  linger: v.number(),
  public: sightSchema,
  /** By seat: the delta from the public sight to its own, or `null` where they are the same. */
  private: v.array(v.unknown()),
  holdings: v.array(holdingSchema),
});
export type Still = v.InferOutput<typeof stillSchema>;

/** A note that was opened before the match ended. `step` is the one that wrote it. */
const noteSchema = v.object({
  id: v.string(),
  step: countSchema,
  readers: v.array(countSchema),
  text: v.string(),
});

export const versionSchema = v.object({ version: countSchema });

export const reelSchema = v.object({
  ...versionSchema.entries,
  match: v.string(),
  game: v.string(),
  gameVersion: countSchema,
  notes: v.array(noteSchema),
  /** Each still as a delta from the one before. */
  steps: v.pipe(v.array(v.unknown()), v.nonEmpty()),
});
export type ReelRecord = v.InferOutput<typeof reelSchema>;
