import * as v from 'valibot';
import { sameBytes } from '../../crypto/bytes';
import { cardSchema } from '../../crypto/card';
import { encode } from '../../crypto/encoding';
import { hash } from '../../crypto/hash';
import { bytesSchema, countSchema, hashSchema, keySchema, signatureSchema } from '../../crypto/schemas';
import { signedSchema, type Signed } from '../../crypto/schemas';
import type { Signer, Statement } from '../../crypto/signing';
import { quickVariant } from '../../crypto/variant';
import { LEVELS } from '../kit';
import { optionValuesSchema } from '../options';
import { PACES } from '../pace';
import { ROLES } from '../roles';
import { stakesSchema } from '../stakes';
import { promptIdSchema } from './claims';
import { enclosureSchema } from './enclosures';
import { readingOnce } from './reading';
import { endingSchema, parcelSchema, reignSchema, remedySchema } from './schemas';

/** The version of the log's format and of the messages between devices. */
export const PROTOCOL = 2;

const label = v.pipe(v.string(), v.maxLength(400));

const seatSchema = v.object({
  name: label,
  person: label,
  /** The key that signs the seat's moves. A bot's seat has a level instead. */
  device: v.optional(keySchema),
  level: v.optional(v.picklist(LEVELS)),
  /** Left out for a player. */
  role: v.optional(v.picklist(ROLES)),
});

const newcomer = { seat: countSchema, name: label, person: label, card: cardSchema };

const basisSchema = v.variant('kind', [
  /** The winner's own vote is its signature on the entry. */
  v.object({
    kind: v.literal('votes'),
    votes: v.array(v.object({ device: keySchema, signature: signatureSchema })),
  }),
  /** `box` holds the link of the hand in play, for the new referee. */
  v.object({ kind: v.literal('handover'), box: v.optional(bytesSchema) }),
  v.object({ kind: v.literal('takeover') }),
]);

/** A step runs game code. Without dealt cards each is a hand of its own, and opens its link at once. */
const step = { link: v.optional(hashSchema) };

export const rulingSchema = v.object({
  type: v.literal('ruling'),
  motion: countSchema,
  remedy: remedySchema,
  /** The arbiter's. */
  signature: signatureSchema,
});

const draftSchema = quickVariant('type', [
  v.object({
    type: v.literal('start'),
    protocol: countSchema,
    game: label,
    version: countSchema,
    data: v.optional(label),
    dealt: v.boolean(),
    options: optionValuesSchema,
    pace: v.picklist(PACES),
    /** Left out for the usual ones. */
    stakes: v.optional(stakesSchema),
    referee: keySchema,
    reign: reignSchema,
    seats: v.array(seatSchema),
    cards: v.array(cardSchema),
    salt: hashSchema,
  }),
  v.object({ type: v.literal('term'), referee: keySchema, basis: basisSchema }),
  /** The referee's commitment to the links of the coming hands. */
  v.object({
    type: v.literal('chain'),
    salt: hashSchema,
    anchor: hashSchema,
    length: countSchema,
    /** It replaces a chain that is not spent, because the game has asked for fresh chance. */
    stir: v.optional(v.literal(true)),
  }),
  v.object({ type: v.literal('nonce'), device: keySchema, nonce: hashSchema, signature: signatureSchema }),
  /** A hand's link, split so that any two guests can let a new referee go on with it. */
  v.object({ type: v.literal('escrow'), shares: v.array(parcelSchema) }),

  v.object({ type: v.literal('begin'), ...step }),
  /** `content` is the opening, locked under the hand's key in a dealt hand. */
  v.object({ type: v.literal('move'), claim: signedSchema, content: bytesSchema, ...step }),
  v.object({
    type: v.literal('bot'),
    seat: countSchema,
    prompt: promptIdSchema,
    content: bytesSchema,
    enclosure: v.optional(enclosureSchema),
    ...step,
  }),
  v.object({ type: v.literal('timeout'), seat: countSchema, prompt: promptIdSchema, ...step }),
  v.object({ type: v.literal('leave'), claim: signedSchema, ...step }),
  v.object({ type: v.literal('join'), ...newcomer, ...step }),
  v.object({ type: v.literal('absence'), seat: countSchema, away: v.boolean(), ...step }),
  v.object({ type: v.literal('stirred'), ...step }),
  v.object({ type: v.literal('options'), options: optionValuesSchema, ...step }),
  v.object({ type: v.literal('resolve'), prompt: promptIdSchema, ...step }),
  v.object({ type: v.literal('open'), link: hashSchema }),

  v.object({ type: v.literal('commit'), claim: signedSchema }),
  v.object({
    type: v.literal('close'),
    prompt: promptIdSchema,
    commitments: v.array(v.object({ seat: countSchema, commitment: hashSchema })),
    /** The openings of the referee's own seats and of its bots. */
    opened: v.array(v.object({ seat: countSchema, opening: bytesSchema })),
    /** The guests' openings, as they boxed them for others to open should they be asleep. */
    spares: v.array(v.object({ seat: countSchema, parcels: v.array(parcelSchema) })),
  }),
  v.object({ type: v.literal('reveal'), claim: signedSchema, opening: bytesSchema }),
  /** An opening that was taken from a spare. */
  v.object({ type: v.literal('unseal'), seat: countSchema, prompt: promptIdSchema, opening: bytesSchema }),

  /** With `vacancy`, it waits for a replacement for those who have left. */
  v.object({ type: v.literal('pause'), paused: v.boolean(), vacancy: v.optional(v.literal(true)) }),
  v.object({ type: v.literal('cover'), seat: countSchema, covered: v.boolean() }),
  v.object({ type: v.literal('autoplay'), claim: signedSchema }),
  /** Gives a seat to a substitute, or for good if `lasting`. */
  v.object({ type: v.literal('sit'), ...newcomer, lasting: v.boolean() }),
  /** Gives a substitute's seat back. */
  v.object({ type: v.literal('return'), seat: countSchema }),
  /** Ends the match with no result, opening the hand in play if the referee has its link. */
  v.object({ type: v.literal('abandon'), link: v.optional(hashSchema), ending: v.optional(endingSchema) }),

  v.object({ type: v.literal('stakes'), stakes: stakesSchema }),
  v.object({ type: v.literal('moribund') }),
  v.object({ type: v.literal('petition'), claim: signedSchema }),
  v.object({
    type: v.literal('arbiter'),
    motion: countSchema,
    arbiter: v.object({ name: label, person: label, device: keySchema }),
  }),
  rulingSchema,
  /** Closes a motion after which the match goes on. */
  v.object({ type: v.literal('settle'), motion: countSchema, remedy: v.picklist(['playOn', 'exhibition']) }),
  /** A FairPlay Award from the referee. */
  v.object({ type: v.literal('award'), to: countSchema }),
]);

const entrySchema = v.object({
  index: countSchema,
  /** The hash of the entry before. The first has none. */
  previous: v.optional(hashSchema),
  /** By the referee's clock. */
  time: countSchema,
  says: draftSchema,
});

/** What an entry says, without its place in the log. */
export type Draft = v.InferOutput<typeof draftSchema>;
export type DraftOf<Type> = Extract<Draft, { type: Type }>;
export type Entry = v.InferOutput<typeof entrySchema>;
export type Start = DraftOf<'start'>;

const STEP_TYPES = [
  'begin',
  'move',
  'bot',
  'timeout',
  'leave',
  'join',
  'absence',
  'stirred',
  'options',
  'resolve',
] as const;
export type Step = DraftOf<(typeof STEP_TYPES)[number]>;

export function isStep(draft: Draft): draft is Step {
  return (STEP_TYPES as readonly string[]).includes(draft.type);
}

const BUSINESS_TYPES = ['stakes', 'moribund', 'petition', 'arbiter', 'ruling', 'settle', 'award'] as const;

/** Whether an entry concerns the table rules, which are the same for every game. */
export function isBusiness(draft: Draft): draft is DraftOf<(typeof BUSINESS_TYPES)[number]> {
  return (BUSINESS_TYPES as readonly string[]).includes(draft.type);
}

/** A match's id is the hash of its first entry, so that entry is signed with an empty id. */
export const entryStatement = (match: string, body: Uint8Array): Statement => ['entry', match, body];

/** An entry is hashed as it comes over a link, as it joins the log, and as the next one names it. */
let lastHashed: { body: Uint8Array; hash: Uint8Array } | undefined;

export function entryHash({ body }: Signed): Uint8Array {
  if (!lastHashed || !sameBytes(lastHashed.body, body))
    lastHashed = { body: new Uint8Array(body), hash: hash('entry', body) };
  return lastHashed.hash;
}

export async function signEntry(signer: Signer, match: string, entry: Entry): Promise<Signed> {
  const body = encode(entry);
  return { body, signature: await signer.sign(entryStatement(match, body)) };
}

/** An entry is read several times on its way into the log. */
export const readEntry = readingOnce(entrySchema);
