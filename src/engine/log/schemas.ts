// Stored records are made of these too. The home screen reads those, and must not load the cryptography with them.
import * as v from 'valibot';
import { bytesSchema, countSchema, keySchema } from '../../crypto/schemas';

/** A referee's time in office: the table's count of terms, and the seat of the device that holds this one. */
export const reignSchema = v.object({ term: countSchema, seat: countSchema });

/** Something that only the named device, and the one that boxed it, can read. */
export const parcelSchema = v.object({ device: keySchema, box: bytesSchema });

export const MAX_REASON_LENGTH = 200;

/** What can come of a motion, mildest first. `end` leaves the match with no result. */
export const REMEDIES = ['playOn', 'exhibition', 'end'] as const;
export type Remedy = (typeof REMEDIES)[number];
export const remedySchema = v.picklist(REMEDIES);

/** The kind of motion that ended a match. */
export const endingSchema = v.picklist(['moribund', 'dispute']);
export type Ending = v.InferOutput<typeof endingSchema>;
