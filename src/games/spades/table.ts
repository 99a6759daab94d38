// Spades on the table that bots think with.
import type { Seat } from '../../engine/game';
import { above, below, cell, rankIn, sizeOf, SPADES, suitIn, type Code } from '../../equipment/search/masks';
import type { TrickRules, TrickTable } from '../../equipment/search/trick-table';
import { isNil, teamBid } from './scoring';
import { SEATS, type Bid } from './shapes';
import { partnerOf, teamOf, TEAMS } from './teams';

export const TRICK_RULES: TrickRules = { trumps: SPADES, guarded: SPADES, pointsOf: () => 0 };

/** What the bidding has settled. */
export interface Contract {
  /** By team. */
  tricks: number[];
  /** A bit for each seat that bid nil. */
  nils: number;
}

export function contractOf(bids: readonly (Bid | null)[]): Contract {
  return {
    tricks: TEAMS.map((team) => teamBid(bids, team)),
    nils: bids.reduce((nils: number, bid, seat) => (isNil(bid) ? nils | (1 << seat) : nils), 0),
  };
}

/** Whether the seat bid nil and has not yet failed. */
export const onNil = ({ tricks }: TrickTable, { nils }: Contract, seat: Seat): boolean =>
  (nils & (1 << seat)) !== 0 && cell(tricks, seat) === 0;

/** The tricks that the seat's team still lacks for its bid. */
export const needOf = ({ tricks }: TrickTable, contract: Contract, seat: Seat): number =>
  cell(contract.tricks, teamOf(seat)) - cell(tricks, seat) - cell(tricks, partnerOf(seat));

/** Whether the seat plays to this trick after the one on turn. */
export const playsLater = ({ turn, position }: TrickTable, seat: Seat): boolean =>
  position + ((seat - turn + SEATS) % SEATS) < SEATS;

export const isTrump = (card: Code): boolean => suitIn(card) === SPADES;
export const strength = (card: Code): number => rankIn(card) + (isTrump(card) ? 13 : 0);
export const lengthOf = ({ hand }: TrickTable, card: Code): number => sizeOf(cell(hand, suitIn(card)));

export const higherOut = (table: TrickTable, card: Code): number =>
  sizeOf(above(table.out(suitIn(card)), rankIn(card)));

export const lowerOut = (table: TrickTable, card: Code): number =>
  sizeOf(below(table.out(suitIn(card)), rankIn(card)));

export function mayRuff(table: TrickTable, seat: Seat, suit: number): boolean {
  if (suit === SPADES || table.out(SPADES) === 0 || table.shownVoid(seat, SPADES)) return false;
  return table.shownVoid(seat, suit) || sizeOf(table.out(suit)) < 3;
}

/** Whether a card that is winning the trick is likely to stand against the opponents who are still to play. */
export function stands(table: TrickTable, contract: Contract, card: Code): boolean {
  const led = table.position === 0 ? suitIn(card) : table.led;
  const unbeaten = higherOut(table, card) === 0;
  for (let step = 1; step < SEATS - table.position; step += 2) {
    const seat = (table.turn + step) % SEATS;
    if (onNil(table, contract, seat)) continue;
    const ruffs = mayRuff(table, seat, led);
    const safe =
      suitIn(card) === led ? !ruffs && (unbeaten || table.shownVoid(seat, led)) : !ruffs || unbeaten;
    if (!safe) return false;
  }
  return true;
}
