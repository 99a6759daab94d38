// Stored records are made of these too. The home screen reads those, and must not load the cryptography with them.
import * as v from 'valibot';
import { bytesSchema, countSchema, keySchema } from '../../crypto/schemas';

/** A referee's time in office: the table's count of terms, and the seat of the device that holds this one. */
export const reignSchema = v.object({ term: countSchema, seat: countSchema });

/** Something that only the named device, and the one that boxed it, can read. */
export const parcelSchema = v.object({ device: keySchema, box: bytesSchema });
