import * as v from 'valibot';
import { sameBytes } from '../../crypto/bytes';
import { hash } from '../../crypto/hash';
import { bytesSchema, countSchema, hashSchema } from '../../crypto/schemas';
import type { Seat } from '../game';
import { readersOf, type Noted } from '../notes';
import { parcelSchema } from './schemas';

export type Parcel = v.InferOutput<typeof parcelSchema>;

/** What goes into the log beside a move that writes or opens notes. */
export const enclosureSchema = v.object({
  note: v.optional(
    v.object({
      id: v.pipe(v.string(), v.maxLength(100)),
      readers: v.array(countSchema),
      commitment: hashSchema,
      parcels: v.array(parcelSchema),
    }),
  ),
  /** Of the notes that the move opens, in their order. */
  salts: v.optional(v.array(bytesSchema)),
});
export type Enclosure = v.InferOutput<typeof enclosureSchema>;

/** A note as the log holds it, with the key that boxed its parcels. */
export type LoggedNote = NonNullable<Enclosure['note']> & { author: string };

export function noteCommitment(id: string, salt: Uint8Array, text: string): Uint8Array {
  return hash('note', id, salt, text);
}

/** Whether an enclosure holds just the note that its move speaks of, and proves the text of each that it opens. */
export function enclosureFits(
  { note, salts = [] }: Enclosure,
  seat: Seat,
  move: Noted,
  logged: ReadonlyMap<string, LoggedNote>,
): boolean {
  const { opens = [] } = move;
  const written = move.note
    ? move.note.text === null &&
      note?.id === move.note.id &&
      note.readers.join() === readersOf(seat, move.note).join()
    : !note;
  return (
    written &&
    opens.every(({ id, text }, place) => {
      const [commitment, salt] = [logged.get(id)?.commitment, salts[place]];
      return !!commitment && !!salt && sameBytes(commitment, noteCommitment(id, salt, text));
    })
  );
}
