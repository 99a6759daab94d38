import * as v from 'valibot';

/** The ways in which a log can be wrong. `docs/fairness.md` says what each means. */
export const BREACHES = [
  'malformed',
  'badSignature',
  'brokenChain',
  'differentLogs',
  'forgedMove',
  'reorderedMove',
  'outOfTurn',
  'illegalMove',
  'stackedDeck',
  'missingNonce',
  'wrongView',
  'changedBid',
  'copiedBid',
  'rolledBackBid',
  'falseTimeout',
  'falseTerm',
  'outOfOrder',
  'duelJoined',
  'falseRuling',
] as const;
export type BreachCode = (typeof BREACHES)[number];

/**
 * What the rules allow and the table should still be told: a reveal that never came, one that was not the
 * sealed move, one that was illegal, a change to a sealed move that did not reach the log, and a shuffle in
 * which an absent player had no part.
 */
export const REMARKS = ['missingReveal', 'falseReveal', 'illegalReveal', 'droppedChange', 'leftOut'] as const;
export type RemarkCode = (typeof REMARKS)[number];

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const remarkSchema = v.object({ code: v.picklist(REMARKS), entry: count, seat: count });

export const verdictSchema = v.object({
  /** `incomplete` until the match has ended and everything has been opened. */
  status: v.picklist(['verified', 'broken', 'incomplete']),
  /** How many hands were opened and found right. Without dealt cards every step counts as one. */
  hands: count,
  problem: v.optional(v.object({ code: v.picklist(BREACHES), entry: count, seat: v.optional(count) })),
  remarks: v.array(remarkSchema),
});

export type Verdict = v.InferOutput<typeof verdictSchema>;
export type Problem = NonNullable<Verdict['problem']>;
export type Remark = Verdict['remarks'][number];

/** Thrown by whichever check finds an entry wrong. */
export class Breach extends Error {
  constructor(
    readonly code: BreachCode,
    readonly seat?: number,
  ) {
    super(code);
  }
}

/** For what an honest referee's order of entries always satisfies. */
export function insist(condition: unknown, seat?: number): asserts condition {
  if (!condition) throw new Breach('outOfOrder', seat);
}
