import * as v from 'valibot';
import { lock, unlock } from '../../crypto/boxes';
import { sameBytes, toHex } from '../../crypto/bytes';
import { decode, encode } from '../../crypto/encoding';
import { hash, randomBytes } from '../../crypto/hash';
import type { Identity } from '../../crypto/identity';
import { bytesSchema, countSchema, hashSchema, keySchema, signedSchema } from '../../crypto/schemas';
import { nameSchema } from '../lobby';
import { luckSchema, seedOf } from '../luck';
import { cleanName, cleanText, MAX_CHAT_LENGTH, MAX_RECIPIENTS } from '../names';
import type { ChatLine, ChatParty } from '../state';

export const LETTER_ID_BYTES = 12;
const MAX_LETTER_BYTES = 16 * 1024;

const partySchema = v.object({ id: nameSchema, name: nameSchema, key: keySchema, boxKey: hashSchema });
export type Party = v.InferOutput<typeof partySchema>;
const textSchema = v.pipe(v.string(), v.maxLength(MAX_CHAT_LENGTH));

const groupSchema = v.object({
  /** Each has the letter's own key in a box from the author. */
  members: v.pipe(
    v.array(v.object({ ...partySchema.entries, boxed: bytesSchema })),
    v.nonEmpty(),
    v.maxLength(MAX_RECIPIENTS),
  ),
  /** A hash of that key, so that the author can't give two members different words or dice. */
  seal: hashSchema,
});

/** A chat message, signed by its author. The content of one with a `to` or a `group` is boxed. */
const letterSchema = v.object({
  from: partySchema,
  to: v.optional(partySchema),
  group: v.optional(groupSchema),
  content: bytesSchema,
  time: countSchema,
  salt: bytesSchema,
  /** Its text names dice, for which the table is to make the luck. */
  roll: v.optional(v.literal(true)),
});
export type Letter = v.InferOutput<typeof letterSchema>;

/** A letter as it is sent. */
export const postedSchema = v.object({ ...signedSchema.entries, luck: v.optional(luckSchema) });
export type Posted = v.InferOutput<typeof postedSchema>;

export interface Opened {
  id: string;
  posted: Posted;
  letter: Letter;
  /** Missing for a private letter that the host only carries. */
  line: ChatLine | undefined;
}

const sealOf = (key: Uint8Array): Uint8Array => hash('letter key', key);

/** Nothing for a letter to everyone. */
export const recipientsOf = ({ to, group }: Letter): Party[] | undefined => group?.members ?? (to && [to]);

export function concerns(letter: Letter, device: string): boolean {
  return letter.from.key === device || (recipientsOf(letter)?.some(({ key }) => key === device) ?? true);
}

function address(me: Identity, to: Party[], plain: Uint8Array): Pick<Letter, 'to' | 'group' | 'content'> {
  const [first] = to;
  if (!first) return { content: plain };
  if (to.length === 1) return { to: first, content: me.box(first.boxKey, plain) };
  const key = randomBytes(32);
  const seal = sealOf(key);
  const members = to.map((party) => ({ ...party, boxed: me.box(party.boxKey, key) }));
  return { group: { members, seal }, content: lock(key, seal, plain) };
}

/** The body of a letter, which is to everyone if `to` is empty. */
export function composeLetter(
  me: Identity,
  from: Party,
  to: Party[],
  text: string,
  time: number,
): Uint8Array {
  const roll = /^\/roll /i.test(text) ? true : undefined;
  const letter: Letter = { from, ...address(me, to, encode(text)), time, salt: randomBytes(8), roll };
  return encode(letter);
}

/** The content, and the secret that those who may read it have in common. */
function unbox(letter: Letter, me: Identity): { plain?: Uint8Array; secret: Uint8Array | '' } | undefined {
  const { from, to, group, content } = letter;
  const own = from.key === me.key;
  if (group) {
    const member = group.members.find(({ key }) => own || key === me.key);
    const key = member && me.unbox(own ? member.boxKey : from.boxKey, member.boxed);
    if (key?.length !== 32 || !sameBytes(sealOf(key), group.seal)) return undefined;
    return { plain: unlock(key, group.seal, content), secret: key };
  }
  if (!to) return { plain: content, secret: '' };
  const other = own ? to.boxKey : from.boxKey;
  return { plain: me.unbox(other, content), secret: me.sharedWith(other) };
}

const named = ({ id, name }: Party): ChatParty => ({ id, name: cleanName(name) });

/** Reads as much of a letter as this device can. The signature is not checked here. */
export function openLetter(posted: Posted, me: Identity): Opened | undefined {
  const { body, luck } = posted;
  const letter = body.length <= MAX_LETTER_BYTES ? decode(letterSchema, body) : undefined;
  if (!letter) return undefined;
  const id = toHex(hash('letter', body).subarray(0, LETTER_ID_BYTES));
  const unboxed = concerns(letter, me.key) ? unbox(letter, me) : undefined;
  const text = unboxed?.plain && decode(textSchema, unboxed.plain);
  if (!text) return { id, posted, letter, line: undefined };
  const roll = letter.roll && {
    seed: luck && seedOf(id, luck, unboxed.secret),
    devices: luck ? luck.tosses.length + 1 : 0,
  };
  const [from, to] = [named(letter.from), recipientsOf(letter)?.map(named)];
  return { id, posted, letter, line: { id, from, to, text: cleanText(text), time: letter.time, roll } };
}
