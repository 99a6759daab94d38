import * as v from 'valibot';
import type { Unit } from './position';
import { PLACES, type Power, type Province } from './provinces';

const place = v.picklist(PLACES);

/** A unit as an order names it. `kind` is `null` where the player left its letter out. */
const pieceSchema = v.object({ kind: v.nullable(v.picklist(['A', 'F'])), at: place });

export const orderSchema = v.variant('type', [
  v.object({ type: v.literal('hold'), unit: pieceSchema }),
  /** `via` asks for a convoy. In a retreat phase a move is taken as a retreat. */
  v.object({ type: v.literal('move'), unit: pieceSchema, to: place, via: v.boolean() }),
  /** With no `to`, it supports the other unit in holding. */
  v.object({ type: v.literal('support'), unit: pieceSchema, other: pieceSchema, to: v.nullable(place) }),
  v.object({ type: v.literal('convoy'), unit: pieceSchema, other: pieceSchema, to: place }),
  v.object({ type: v.literal('retreat'), unit: pieceSchema, to: place }),
  v.object({ type: v.literal('disband'), unit: pieceSchema }),
  v.object({ type: v.literal('build'), unit: pieceSchema }),
]);

export type Piece = v.InferOutput<typeof pieceSchema>;
export type Order = v.InferOutput<typeof orderSchema>;

export type OrdersByPower = Readonly<Partial<Record<Power, readonly Order[]>>>;

/** Why an order did not simply work. `by` is the unit that was in the way, where it stood before the phase. */
export type Reason =
  /** A move, or a retreat, met another for the same province. */
  | { code: 'bounced'; by: Unit }
  /** A move failed against the unit that stayed in its target, or came head to head with it. */
  | { code: 'repelled'; by: Unit }
  /** A move failed because a power never dislodges, or helps to dislodge, its own unit. */
  | { code: 'ownUnit'; by: Unit }
  | { code: 'supportCut'; by: Unit }
  /** The unit that was to be supported or convoyed did something else. */
  | { code: 'unmatched' }
  /** No unbroken chain of fleets was ordered to carry the army. */
  | { code: 'noConvoy' }
  | { code: 'convoyBroken'; at: Province }
  | { code: 'paradox' }
  /** No order was given, or an illegal one, so this is the default. */
  | { code: 'unordered' };

/** What came of one unit's order. */
export interface Result {
  power: Power;
  /** As it was carried out: with its letters and coasts, and `via` set if the army went by sea. */
  order: Order;
  succeeded: boolean;
  reason: Reason | null;
  dislodgedBy: Unit | null;
}
