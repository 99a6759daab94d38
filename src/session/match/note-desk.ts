import * as v from 'valibot';
import { sameBytes } from '../../crypto/bytes';
import { decode, encode } from '../../crypto/encoding';
import { randomBytes } from '../../crypto/hash';
import type { Identity } from '../../crypto/identity';
import { bytesSchema } from '../../crypto/schemas';
import type { Seat } from '../../engine/game';
import { noteCommitment, type Enclosure, type LoggedNote } from '../../engine/log/enclosures';
import type { Ledger } from '../../engine/log/ledger';
import { readersOf, type Noted, type Notes } from '../../engine/notes';
import { openParcel, parcelFor } from './parcels';

const contentSchema = v.object({ salt: bytesSchema, text: v.string() });
type Content = v.InferOutput<typeof contentSchema>;

const BLOCK = 512;

/** Fills whole blocks, so that the size of a box does not tell whose bluff is the long one. */
function padded(content: Content): Uint8Array {
  const { length } = encode(content);
  return encode({ ...content, padding: new Uint8Array((BLOCK - (length % BLOCK)) % BLOCK) });
}

/** Boxes this device's notes, and reads those in the log. Its own are boxed for it too, so none needs storing. */
export class NoteDesk {
  private readonly contents = new Map<string, Content | undefined>();
  private readonly bySeat = new Map<Seat, { known: number; notes: Notes }>();

  constructor(
    private readonly me: Identity,
    private readonly ledger: Ledger,
  ) {}

  /** The same object until another note arrives. */
  readBy(seat: Seat): Notes {
    const { notes: logged } = this.ledger;
    const last = this.bySeat.get(seat);
    if (last?.known === logged.size) return last.notes;
    const notes = { ...last?.notes };
    for (const note of [...logged.values()].slice(last?.known)) {
      const content = note.readers.includes(seat) ? this.read(note) : undefined;
      if (content) notes[note.id] = content.text;
    }
    this.bySeat.set(seat, { known: logged.size, notes });
    return notes;
  }

  /** Gives nothing for a move that has no part in any note. A bot's notes go to the referee's device. */
  enclose(seat: Seat, { note, opens }: Noted): Enclosure | undefined {
    if (!note && !opens) return undefined;
    const { roster, notes } = this.ledger;
    const salts = opens?.map(({ id }) => this.read(notes.get(id))?.salt ?? new Uint8Array());
    if (!note) return { salts };
    const content: Content = { salt: randomBytes(16), text: note.text ?? '' };
    const readers = readersOf(seat, note);
    const devices = readers.flatMap((reader) => {
      const { device, control, owner } = roster.sitter(reader);
      return [device, owner?.device, control === 'player' ? undefined : roster.referee].filter(
        (key) => key !== undefined,
      );
    });
    const parcels = [...new Set(devices)].flatMap((device) =>
      parcelFor(this.me, roster, device, padded(content)),
    );
    return {
      salts,
      note: {
        id: note.id,
        readers,
        commitment: noteCommitment(note.id, content.salt, content.text),
        parcels,
      },
    };
  }

  /** A note that is not what its author committed to counts as unreadable. */
  private read(note: LoggedNote | undefined): Content | undefined {
    if (!note) return undefined;
    const { id, author, parcels, commitment } = note;
    if (!this.contents.has(id)) {
      const plain = openParcel(this.me, this.ledger.roster, author, parcels);
      const content = plain && decode(contentSchema, plain);
      const genuine = content && sameBytes(commitment, noteCommitment(id, content.salt, content.text));
      this.contents.set(id, genuine ? content : undefined);
    }
    return this.contents.get(id);
  }
}
