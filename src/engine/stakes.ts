import * as v from 'valibot';
import type { About } from './kit';

/** An exhibition awards trophies and no rewards. An Internomic one, for guests, awards neither. */
export const OCCASIONS = ['regular', 'exhibition', 'internomic'] as const;
export type Occasion = (typeof OCCASIONS)[number];

export const MAX_STAKE = 1000;
const amountSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_STAKE));

/** What a match is played for. It is the table's choice, and no part of a game's options. */
export const stakesSchema = v.object({
  occasion: v.picklist(OCCASIONS),
  /** Nobody may join or substitute, and the game's own terms for a duel apply. */
  duel: v.boolean(),
  /** A$ that the host puts up for the winner, in a game whose `About.wager` is `prize`. */
  prize: amountSchema,
  /** A$ that each player pays into the winner's pot, in a game whose `About.wager` is `ante`. */
  ante: amountSchema,
});
export type Stakes = v.InferOutput<typeof stakesSchema>;

export const USUAL_STAKES: Stakes = { occasion: 'regular', duel: false, prize: 0, ante: 0 };

/** Whether money is staked only in the way that the game has a rule for. */
export function suitsGame({ prize, ante }: Stakes, { wager }: About): boolean {
  return (prize === 0 || wager === 'prize') && (ante === 0 || wager === 'ante');
}

/** During a match the prize may change, and a regular match may become an exhibition. */
export function mayBecome(before: Stakes, after: Stakes): boolean {
  const declared = before.occasion === 'regular' && after.occasion === 'exhibition';
  return (
    (declared || before.occasion === after.occasion) &&
    before.duel === after.duel &&
    before.ante === after.ante
  );
}

/** The game's facts, with the limit on seats that holds at these stakes. */
export function aboutAt(about: About, stakes: Stakes | undefined): About {
  return stakes?.duel && about.duelSeats ? { ...about, maxSeats: about.duelSeats } : about;
}
