import * as v from 'valibot';
import { countSchema } from '../crypto/schemas';

/** Something that one seat keeps from the others, which a replay can turn face up. */
export const holdingSchema = v.object({
  seat: countSchema,
  /** Its entry under `holdings` in the game's catalogue, such as `hand`. */
  kind: v.string(),
  /** Cards, each in the game's notation. */
  items: v.optional(v.array(v.string())),
  /** In place of items, the id of a note. It is shown only if some move of the match opened it. */
  note: v.optional(v.string()),
});

export type Holding = v.InferOutput<typeof holdingSchema>;
