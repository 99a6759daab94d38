import * as v from 'valibot';
import { decode, encode } from '../../crypto/encoding';
import { isShallow } from '../../crypto/nesting';
import { countSchema, type Signed } from '../../crypto/schemas';
import { diff, isRecord, patch } from '../../engine/reel/delta';
import { Glossary } from './glossary';
import { MAX_MESSAGE_BYTES } from './limits';
import type { Message, MessageOf } from './messages';
import { fieldsIn, foldClaim, foldEntry, unfoldClaim, unfoldEntry, type Fields } from './unfolding';

/** The messages that play sends again and again. Nothing that is said in the chat is among them. */
const TYPES: readonly Message['type'][] = ['ping', 'log', 'claim', 'clocks'];
/** A longer run is a device catching up, for which time matters more than bytes. */
const MAX_ENTRIES = 4;

/** By MessagePack's first byte. A note in shorthand is a list, and a whole message is a map. */
const isList = ([first = 0]: Uint8Array): boolean => first >> 4 === 0x9 || first === 0xdc;

/** The type's place in `TYPES`, the changes since the last message of that type, and words for the glossary. */
const noteSchema = v.tupleWithRest([countSchema, v.unknown()], v.string());

/**
 * Writes the messages that go one way over one link, each as a change to the last of its type. The other end reads
 * them with a shorthand of its own. A new link starts with nothing remembered, so its first frame is whole.
 */
export class Shorthand {
  private readonly glossary = new Glossary();
  private wordsTold = 0;
  private readonly latest: Fields[] = TYPES.map(() => ({}));
  private lastEntry: Signed | undefined;

  /** A message that can't be shortened goes whole, and neither end remembers it. */
  write(message: Message): Uint8Array {
    const whole = encode(message);
    const kind = isRecord(message) ? TYPES.indexOf(message.type) : -1;
    const before = this.latest[kind];
    const fields = before && this.unfold(message, whole, before);
    if (!fields) return whole;
    const changes = this.glossary.abbreviate(diff(before, fields, { cuts: true }) ?? {});
    const note = encode([kind, changes, ...this.glossary.words.slice(this.wordsTold)]);
    if (!isShallow(note) || note.length > MAX_MESSAGE_BYTES / 2) return whole;
    this.wordsTold = this.glossary.words.length;
    this.latest[kind] = fields;
    if (message.type === 'log') this.lastEntry = message.entries.at(-1) ?? this.lastEntry;
    return note;
  }

  /** Gives the bytes of the whole message, which are still to be parsed, or nothing if the changes don't fit. */
  read(bytes: Uint8Array): Uint8Array | undefined {
    if (!isList(bytes)) return bytes;
    const [kind = -1, changes, ...words] = decode(noteSchema, bytes) ?? [];
    const type = TYPES[kind];
    if (!type || words.some((word) => this.glossary.learn(word) === undefined)) return undefined;
    try {
      const allowance = { members: MAX_MESSAGE_BYTES };
      const fields = patch(this.latest[kind], this.glossary.spellOut(changes), allowance);
      if (!isRecord(fields)) return undefined;
      // A frame is remembered through messages that have none, and must not grow unseen meanwhile.
      if (!fields.framed && fields.frame !== this.latest[kind]?.frame) return undefined;
      this.latest[kind] = fields;
      return encode({ ...this.fold(type, fields), type });
    } catch {
      return undefined;
    }
  }

  private unfold(message: Message, whole: Uint8Array, before: Fields): Fields | undefined {
    try {
      if (message.type === 'log') return this.unfoldLog(message, before);
      const fields = { ...fieldsIn(whole), type: undefined };
      return message.type === 'claim' ? { ...fields, signed: unfoldClaim(message.signed) } : fields;
    } catch {
      return undefined;
    }
  }

  private unfoldLog({ match, entries, frame, more }: MessageOf<'log'>, before: Fields): Fields | undefined {
    if (entries.length > MAX_ENTRIES) return undefined;
    return {
      ...fieldsIn(encode({ match, more })),
      entries: entries.map((signed, place) => unfoldEntry(signed, entries[place - 1] ?? this.lastEntry)),
      frame: frame ? fieldsIn(frame) : before.frame,
      framed: frame !== undefined,
    };
  }

  private fold(type: Message['type'], fields: Fields): Fields {
    if (type === 'claim') return { ...fields, signed: foldClaim(fields.signed) };
    if (type !== 'log') return fields;
    const { entries, frame, framed, ...rest } = fields;
    if (!Array.isArray(entries) || entries.length > MAX_ENTRIES) throw new RangeError('Too many entries');
    return {
      ...rest,
      entries: entries.map((entry) => (this.lastEntry = foldEntry(entry, this.lastEntry))),
      frame: framed ? encode(frame) : undefined,
    };
  }
}
