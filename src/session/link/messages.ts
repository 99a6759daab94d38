import * as v from 'valibot';
import { cardSchema } from '../../crypto/card';
import { bytesSchema, countSchema, hashSchema, keySchema } from '../../crypto/schemas';
import { signatureSchema, signedSchema } from '../../crypto/schemas';
import type { Statement } from '../../crypto/signing';
import type { GameKit } from '../../engine/kit';
import { promptIdSchema } from '../../engine/log/claims';
import { rulingSchema } from '../../engine/log/entries';
import { parcelSchema, reignSchema } from '../../engine/log/schemas';
import { lobbySchema, nameSchema, type Lobby } from '../lobby';
import { lobbyChangeSchema } from '../lobby-edits';
import { postedSchema } from '../letters/letter';
import { standingSchema } from '../match/standing';
import { countdownSchema } from '../records';
import { PRESENCES, REJECTIONS } from '../state';
import { MAX_SPARES } from './limits';

const word = v.pipe(v.string(), v.maxLength(400));

/** `knock` and `rejected` keep their shape in every protocol, so that versions can tell each other apart. */
const handshake = [
  v.object({ type: v.literal('knock'), protocol: countSchema, challenge: hashSchema }),
  v.object({
    type: v.literal('greet'),
    card: cardSchema,
    proof: signatureSchema,
    challenge: hashSchema,
    game: word,
    version: countSchema,
    data: v.optional(word),
    /** Only from a device that hosts. */
    reign: v.optional(reignSchema),
  }),
  v.object({
    type: v.literal('hello'),
    card: cardSchema,
    proof: signatureSchema,
    /** The caller has come to compare logs or to vote, and not to be a guest. */
    errand: v.optional(v.literal(true)),
    /** Only from a device that the host may not know. */
    newcomer: v.optional(v.object({ name: nameSchema, watch: v.boolean(), screen: v.optional(v.boolean()) })),
  }),
  v.object({ type: v.literal('rejected'), reason: v.picklist(REJECTIONS) }),
] as const;

const betweenAny = [
  /** `echo` is the last `at` that the sender heard, plus the time since, so the trip needs no common clock. */
  v.object({ type: v.literal('ping'), at: v.number(), echo: v.optional(v.number()) }),
  v.object({
    type: v.literal('chat'),
    letters: v.array(postedSchema),
    /** From a guest: these letters were posted with an earlier host. */
    again: v.optional(v.literal(true)),
    /** From a guest: the ids of the letters that it has. The host sends the rest, and says which of these it `lacks`. */
    holds: v.optional(bytesSchema),
    lacks: v.optional(bytesSchema),
  }),
  /** How far the sender's log goes. Whichever of the two is ahead sends the other what it lacks. */
  v.object({ type: v.literal('standing'), standing: standingSchema }),
  v.object({
    type: v.literal('log'),
    match: keySchema,
    entries: v.array(signedSchema),
    /** During a dealt hand: what the device is shown after the last step among these entries. */
    frame: v.optional(bytesSchema),
    /** This is part of a long answer, and not its end. */
    more: v.optional(v.literal(true)),
  }),
  v.object({ type: v.literal('vote'), head: hashSchema, signature: signatureSchema }),
] as const;

const toHost = [
  v.object({ type: v.literal('edit'), change: lobbyChangeSchema }),
  rulingSchema,
  /** Asks for the entries that the sender lacks, and for all that follow. */
  v.object({ type: v.literal('want'), match: keySchema, standing: v.optional(standingSchema) }),
  v.object({ type: v.literal('toss'), roll: word, signature: signatureSchema }),
  v.object({ type: v.literal('nonce'), nonce: hashSchema, signature: signatureSchema }),
  /** Only a move and a reveal come with an opening, and only a commit with spares. */
  v.object({
    type: v.literal('claim'),
    signed: signedSchema,
    opening: bytesSchema,
    spares: v.optional(v.pipe(v.array(parcelSchema), v.maxLength(MAX_SPARES))),
  }),
  v.object({ type: v.literal('unseal'), seat: countSchema, prompt: promptIdSchema, opening: bytesSchema }),
  /** For a new referee: a share of the hand's link, or the link itself from one who knows it. */
  v.object({
    type: v.literal('share'),
    share: v.pipe(
      bytesSchema,
      v.check(({ length }) => length <= 64),
    ),
  }),
] as const;

const toGuest = [
  v.object({
    type: v.literal('lobby'),
    lobby: lobbySchema,
    /** The host's rules for the lobby's game, which may not be the game that it greeted with. */
    rules: v.optional(v.object({ version: countSchema, data: v.optional(word) })),
  }),
  v.object({ type: v.literal('pledge'), roll: word, pledge: hashSchema }),
  v.object({ type: v.literal('presence'), presence: v.record(keySchema, v.picklist(PRESENCES)) }),
  /** Durations travel, since devices' clocks differ. */
  v.object({
    type: v.literal('clocks'),
    countdowns: v.array(countdownSchema),
    running: v.boolean(),
    /** The open motion's, which runs while the others are paused. */
    motion: v.optional(v.object({ countdown: countdownSchema, running: v.boolean() })),
  }),
  v.object({
    type: v.literal('refused'),
    refusal: v.object({ code: word, detail: v.optional(word) }),
    /** The counter of the claim that was refused, if it was a claim. */
    counter: v.optional(countSchema),
  }),
] as const;

export const messageSchema = v.variant('type', [...handshake, ...betweenAny, ...toHost, ...toGuest]);

export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<Type> = Extract<Message, { type: Type }>;
export type Newcomer = MessageOf<'hello'>['newcomer'];

export function lobbyMessage(lobby: Lobby, { rules: { version, data } }: GameKit): MessageOf<'lobby'> {
  return { type: 'lobby', lobby, rules: { version, data } };
}

/** Each side of a new link signs the other's challenge, to show that it holds its key. */
export const calledProof = (code: string, challenge: Uint8Array): Statement => ['called', code, challenge];
export const callerProof = (code: string, called: string, challenge: Uint8Array): Statement => [
  'caller',
  code,
  called,
  challenge,
];
