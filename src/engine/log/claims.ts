import * as v from 'valibot';
import { concat } from '../../crypto/bytes';
import { decode, encode } from '../../crypto/encoding';
import { hash, randomBytes } from '../../crypto/hash';
import { countSchema, hashSchema, type Signed } from '../../crypto/schemas';
import type { Signer, Statement } from '../../crypto/signing';
import { quickVariant } from '../../crypto/variant';
import type { Schema, Seat, Tagged } from '../game';
import { enclosureSchema } from './enclosures';
import { readingOnce } from './reading';
import { MAX_REASON_LENGTH, remedySchema } from './schemas';

export const promptIdSchema = v.pipe(v.string(), v.maxLength(100));

const author = {
  seat: countSchema,
  /** Rises with each claim of the seat, so that none counts twice and an older one can't follow a newer. */
  counter: countSchema,
  /** The index and hash of the last entry that the author had, which ties the claim to one log. */
  saw: v.tuple([countSchema, hashSchema]),
};
const answer = { ...author, prompt: promptIdSchema, commitment: hashSchema };

/** What a seat asks of the table, and not of the game. `motion` is the index of the entry that opened one. */
const petitionSchema = v.variant('type', [
  v.object({
    type: v.literal('dispute'),
    reason: v.pipe(v.string(), v.maxLength(MAX_REASON_LENGTH)),
    against: v.optional(countSchema),
  }),
  v.object({ type: v.literal('withdraw'), motion: countSchema }),
  v.object({ type: v.literal('vote'), motion: countSchema, remedy: remedySchema }),
  /** A FairPlay Award from a judge. */
  v.object({ type: v.literal('award'), to: countSchema }),
]);
export type Petition = v.InferOutput<typeof petitionSchema>;

/** What a player signs. It commits to a move and does not hold it. */
const claimSchema = quickVariant('kind', [
  v.object({ kind: v.literal('move'), ...answer, enclosure: v.optional(enclosureSchema) }),
  v.object({ kind: v.literal('commit'), ...answer }),
  /** `latest` is the counter of the last commit that the author made in this round. */
  v.object({ kind: v.literal('reveal'), ...answer, latest: countSchema }),
  v.object({ kind: v.literal('leave'), ...author }),
  v.object({ kind: v.literal('autoplay'), ...author, on: v.boolean() }),
  v.object({ kind: v.literal('petition'), ...author, petition: petitionSchema }),
]);
export type Claim = v.InferOutput<typeof claimSchema>;
export type ClaimOf<Kind> = Extract<Claim, { kind: Kind }>;

export const claimStatement = (match: string, body: Uint8Array): Statement => ['claim', match, body];

export async function signClaim(signer: Signer, match: string, claim: Claim): Promise<Signed> {
  const body = encode(claim);
  return { body, signature: await signer.sign(claimStatement(match, body)) };
}

export const readClaim = readingOnce(claimSchema);

const SALT_LENGTH = 16;

/** An opening is a move behind a salt, which keeps its commitment from being guessed. */
export function newOpening(move: Tagged): Uint8Array {
  return concat(randomBytes(SALT_LENGTH), encode(move));
}

export function resalted(opening: Uint8Array): Uint8Array {
  return concat(randomBytes(SALT_LENGTH), opening.subarray(SALT_LENGTH));
}

export function moveIn<Move>(opening: Uint8Array, schema: Schema<Move>): Move | undefined {
  return decode(schema, opening.subarray(SALT_LENGTH));
}

export function commitmentTo(opening: Uint8Array, match: string, seat: Seat, prompt: string): Uint8Array {
  return hash('commitment', match, seat, prompt, opening);
}
