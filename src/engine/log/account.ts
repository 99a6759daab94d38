import * as v from 'valibot';
import { countSchema } from '../../crypto/schemas';

/** What happened in a match, in a form that stays readable after the game's rules have changed. */
export const accountSchema = v.object({
  /** Each move in the game's notation, and the words `timeout`, `leave`, `join`, `away` and `back`. */
  moves: v.array(v.tuple([countSchema, v.string()])),
  /** The scores by seat, each time that they changed. */
  scores: v.array(v.array(v.number())),
});

export type Account = v.InferOutput<typeof accountSchema>;
