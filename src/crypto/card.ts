import * as v from 'valibot';
import { hashSchema, keySchema, signatureSchema } from './schemas';

/** A device's calling card: its signing key, and the key that boxes are made for, signed by the first. */
export const cardSchema = v.object({ key: keySchema, boxKey: hashSchema, signature: signatureSchema });

export type Card = v.InferOutput<typeof cardSchema>;
