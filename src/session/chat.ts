import * as v from 'valibot';
import { toHex } from '../crypto/bytes';
import { decode, encode } from '../crypto/encoding';
import { hash, randomBytes } from '../crypto/hash';
import { isGenuine, type Identity } from '../crypto/identity';
import {
  bytesSchema,
  countSchema,
  hashSchema,
  keySchema,
  signedSchema,
  type Signed,
} from '../crypto/schemas';
import { verify } from '../crypto/signing';
import { readRecord } from './history';
import { nameSchema, type Lobby, type Person } from './lobby';
import { cleanName, cleanText, MAX_CHAT_LENGTH } from './names';
import type { Device } from './ports';
import { KEYS } from './records';
import type { ChatLine } from './state';

const KEPT_LETTERS = 200;
const MAX_LETTER_BYTES = 8192;

const partySchema = v.object({ id: nameSchema, name: nameSchema, key: keySchema, boxKey: hashSchema });
const textSchema = v.pipe(v.string(), v.maxLength(MAX_CHAT_LENGTH));

/** A chat message, signed by its author. The content of one with a `to` is boxed. */
const letterSchema = v.object({
  from: partySchema,
  to: v.optional(partySchema),
  content: bytesSchema,
  time: countSchema,
  salt: bytesSchema,
});
type Letter = v.InferOutput<typeof letterSchema>;

interface Kept {
  id: string;
  signed: Signed;
  letter: Letter;
  /** Missing for a private letter that the host only carries. */
  line: ChatLine | undefined;
}

const concerns = ({ from, to }: Letter, key: string): boolean => !to || to.key === key || from.key === key;

function readText({ from, to, content }: Letter, me: Identity): string | undefined {
  const plain = to ? me.unbox(from.key === me.key ? to.boxKey : from.boxKey, content) : content;
  return plain && decode(textSchema, plain);
}

/** A table's recent chat on one device. */
export class Chat {
  lines: ChatLine[] = [];
  private kept: Kept[] = [];

  constructor(
    private readonly device: Device,
    private readonly code: string,
  ) {}

  async load(): Promise<void> {
    const stored = await readRecord(this.device.store, v.array(signedSchema), KEYS.chat(this.code));
    this.keep((stored ?? []).flatMap((signed) => this.read(signed) ?? []));
  }

  /** Gives nothing if the recipient has no device, or a key that is not theirs. */
  async write(lobby: Lobby, author: Person, text: string, recipient?: Person): Promise<Signed | undefined> {
    const { identity, clock } = this.device;
    const letter: Letter = {
      from: { id: author.id, name: author.name, key: identity.key, boxKey: identity.boxKey },
      content: encode(text),
      time: Math.floor(clock.now()),
      salt: randomBytes(8),
    };
    if (recipient) {
      const card = lobby.cards.find(({ key }) => key === recipient.device);
      if (!card || !(await isGenuine(card))) return undefined;
      letter.to = { id: recipient.id, name: recipient.name, key: card.key, boxKey: card.boxKey };
      letter.content = identity.box(card.boxKey, letter.content);
    }
    const body = encode(letter);
    return { body, signature: await identity.sign(['chat', this.code, body]) };
  }

  /** Keeps the letters that are new and genuine. With `sender`, they must also be that device's own. */
  async receive(lobby: Lobby, letters: Signed[], sender?: string): Promise<boolean> {
    const fresh: Kept[] = [];
    for (const kept of letters.slice(-KEPT_LETTERS).flatMap((signed) => this.read(signed) ?? [])) {
      const { from } = kept.letter;
      const person = lobby.people.find(({ id }) => id === from.id);
      const speaks = sender ? person?.device === sender && person.name === from.name : true;
      if (!speaks || (person && person.device !== from.key)) continue;
      if ([...this.kept, ...fresh].some(({ id }) => id === kept.id)) continue;
      if (await verify(from.key, ['chat', this.code, kept.signed.body], kept.signed.signature))
        fresh.push(kept);
    }
    if (fresh.length === 0) return false;
    this.keep(fresh);
    await this.device.store.write([[KEYS.chat(this.code), this.kept.map(({ signed }) => signed)]]);
    return true;
  }

  /** Those of the `latest` letters that a device may be sent. */
  lettersFor(key: string, latest = KEPT_LETTERS): Signed[] {
    return this.kept.slice(-latest).flatMap(({ letter, signed }) => (concerns(letter, key) ? [signed] : []));
  }

  private read(signed: Signed): Kept | undefined {
    const letter = signed.body.length <= MAX_LETTER_BYTES ? decode(letterSchema, signed.body) : undefined;
    if (!letter) return undefined;
    const { identity } = this.device;
    const id = toHex(hash('letter', signed.body).subarray(0, 12));
    const text = concerns(letter, identity.key) ? readText(letter, identity) : undefined;
    if (!text) return { id, signed, letter, line: undefined };
    const named = (party: Letter['from']): ChatLine['from'] => ({
      id: party.id,
      name: cleanName(party.name),
    });
    const { from, to, time } = letter;
    return {
      id,
      signed,
      letter,
      line: { id, from: named(from), to: to && named(to), text: cleanText(text), time },
    };
  }

  private keep(fresh: Kept[]): void {
    this.kept = [...this.kept, ...fresh].slice(-KEPT_LETTERS);
    this.lines = this.kept.flatMap(({ line }) => line ?? []);
  }
}
