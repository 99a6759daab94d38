import * as v from 'valibot';
import { cardSchema } from '../crypto/card';
import {
  bytesSchema,
  countSchema,
  hashSchema,
  keySchema,
  signatureSchema,
  signedSchema,
} from '../crypto/schemas';
import type { Statement } from '../crypto/signing';
import { lobbyChangeSchema, lobbySchema, nameSchema } from './lobby';
import { PRESENCES, REJECTIONS } from './state';

const word = v.pipe(v.string(), v.maxLength(400));

/** What a guest sends. `knock` keeps its shape in every protocol, so that versions can tell each other apart. */
export const requestSchema = v.variant('type', [
  v.object({ type: v.literal('knock'), protocol: countSchema, challenge: hashSchema }),
  v.object({
    type: v.literal('hello'),
    card: cardSchema,
    proof: signatureSchema,
    /** Only from a device that is new to the table. */
    newcomer: v.optional(v.object({ name: nameSchema, watch: v.boolean() })),
  }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('edit'), change: lobbyChangeSchema }),
  v.object({ type: v.literal('chat'), letter: signedSchema }),
  /** Asks for a match's entries from an index on, and for all that follow. */
  v.object({ type: v.literal('want'), match: keySchema, from: countSchema }),
  v.object({ type: v.literal('nonce'), nonce: hashSchema, signature: signatureSchema }),
  /** A commit and a leave come with an empty opening. */
  v.object({ type: v.literal('claim'), signed: signedSchema, opening: bytesSchema }),
]);

/** What a host sends. `rejected` keeps its shape in every protocol. */
export const noticeSchema = v.variant('type', [
  v.object({
    type: v.literal('greet'),
    key: keySchema,
    proof: signatureSchema,
    challenge: hashSchema,
    game: word,
    version: countSchema,
  }),
  v.object({ type: v.literal('rejected'), reason: v.picklist(REJECTIONS) }),
  v.object({ type: v.literal('ping') }),
  v.object({ type: v.literal('lobby'), lobby: lobbySchema }),
  v.object({ type: v.literal('presence'), presence: v.record(keySchema, v.picklist(PRESENCES)) }),
  v.object({ type: v.literal('chat'), letters: v.array(signedSchema) }),
  v.object({
    type: v.literal('log'),
    match: keySchema,
    entries: v.array(signedSchema),
    /** During a dealt hand: what the device is shown after the last step among these entries. */
    frame: v.optional(bytesSchema),
    /** This is part of a long answer to `want`, and not its end. */
    more: v.optional(v.literal(true)),
  }),
  /** The milliseconds left for each seat on the clock. Durations travel, since devices' clocks differ. */
  v.object({ type: v.literal('clocks'), left: v.array(v.tuple([countSchema, v.number()])) }),
  v.object({
    type: v.literal('refused'),
    refusal: v.object({ code: word, detail: v.optional(word) }),
    /** The counter of the claim that was refused, if it was a claim. */
    counter: v.optional(countSchema),
  }),
]);

export type Request = v.InferOutput<typeof requestSchema>;
export type Notice = v.InferOutput<typeof noticeSchema>;
export type RequestOf<Type> = Extract<Request, { type: Type }>;
export type NoticeOf<Type> = Extract<Notice, { type: Type }>;

/** Each side of a new link signs the other's challenge, to show that it holds its key. */
export const hostProof = (code: string, challenge: Uint8Array): Statement => ['host', code, challenge];
export const guestProof = (code: string, host: string, challenge: Uint8Array): Statement => [
  'guest',
  code,
  host,
  challenge,
];
