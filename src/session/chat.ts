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
import { isFair, luckSchema, seedOf, type Luck } from './luck';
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
  /** Its text names dice, for which the table is to make the luck. */
  roll: v.optional(v.literal(true)),
});
type Letter = v.InferOutput<typeof letterSchema>;

/** A letter as it is sent and stored. */
export const postedSchema = v.object({ ...signedSchema.entries, luck: v.optional(luckSchema) });
type Posted = v.InferOutput<typeof postedSchema>;

interface Kept {
  id: string;
  signed: Posted;
  letter: Letter;
  /** Missing for a private letter that the host only carries. */
  line: ChatLine | undefined;
}

const isRoll = (text: string): boolean => /^\/roll /i.test(text);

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
    const stored = await readRecord(this.device.store, v.array(postedSchema), KEYS.chat(this.code));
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
      roll: isRoll(text) ? true : undefined,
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

  /** Keeps the letters that are new and genuine, and gives them. With `sender`, they must be that device's own. */
  async receive(lobby: Lobby, letters: Posted[], sender?: string): Promise<Kept[]> {
    const fresh: Kept[] = [];
    const devices = lobby.cards.map(({ key }) => key);
    for (const { luck, ...signed } of letters.slice(-KEPT_LETTERS)) {
      const plain = this.read(signed);
      if (!plain) continue;
      const { id, letter } = plain;
      const person = lobby.people.find((one) => one.id === letter.from.id);
      const speaks = sender ? person?.device === sender && person.name === letter.from.name : true;
      if (!speaks || (person && person.device !== letter.from.key)) continue;
      // A roll comes twice: as it is asked for, and with its luck. The first luck stands.
      const known = [...fresh, ...this.kept].find((kept) => kept.id === id);
      const lucky = luck && letter.roll && !known?.signed.luck && (await isFair(id, luck, devices));
      if (known && !lucky) continue;
      if (await verify(letter.from.key, ['chat', this.code, signed.body], signed.signature)) {
        fresh.push((lucky ? this.read({ ...signed, luck }) : undefined) ?? plain);
      }
    }
    await this.store(fresh);
    return fresh;
  }

  /** Adds the luck that this device has gathered as host. */
  async settle(id: string, luck: Luck): Promise<void> {
    const known = this.kept.filter((kept) => kept.id === id);
    await this.store(known.flatMap(({ signed }) => this.read({ ...signed, luck }) ?? []));
  }

  /** The letters that a device may be sent, or just the one with this id. */
  lettersFor(key: string, only?: string): Posted[] {
    return this.kept.flatMap(({ id, letter, signed }) =>
      id === (only ?? id) && concerns(letter, key) ? [signed] : [],
    );
  }

  private async store(fresh: Kept[]): Promise<void> {
    if (fresh.length === 0) return;
    this.keep(fresh);
    await this.device.store.write([[KEYS.chat(this.code), this.kept.map(({ signed }) => signed)]]);
  }

  private read(signed: Posted): Kept | undefined {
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
    const { luck } = signed;
    const privacy =
      to && letter.roll ? identity.sharedWith(from.key === identity.key ? to.boxKey : from.boxKey) : '';
    const roll = letter.roll && {
      seed: luck && seedOf(id, luck, privacy),
      devices: luck ? luck.tosses.length + 1 : 0,
    };
    return {
      id,
      signed,
      letter,
      line: { id, from: named(from), to: to && named(to), text: cleanText(text), time, roll },
    };
  }

  private keep(fresh: Kept[]): void {
    this.kept = [...new Map([...this.kept, ...fresh].map((kept) => [kept.id, kept])).values()].slice(
      -KEPT_LETTERS,
    );
    this.lines = this.kept.flatMap(({ line }) => line ?? []);
  }
}
