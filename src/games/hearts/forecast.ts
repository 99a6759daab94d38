import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import {
  above,
  below,
  HEARTS,
  rankIn,
  sizeOf,
  SPADES,
  suitIn,
  type Code,
} from '../../equipment/search/masks';
import type { TrickTable } from '../../equipment/search/trick-table';
import { QUEEN_POINTS } from './scoring';
import { HAND_SIZE, SEATS } from './shapes';
import { NOBODY, pointsOf, QUEEN_CODE, queenIsOut } from './table';

/** What playing a card is likely to bring. */
export interface Forecast {
  /** The chance of taking the trick. */
  taking: number;
  /** The points expected in the trick if it is taken. */
  points: number;
}

const HABITS = {
  /** How often a player who can't follow suit throws a heart. */
  heartDiscard: 0.97,
  /** How often a player who could duck a trick with no points in it takes it, to be rid of a high card. */
  overtake: 0.26,
  /** How much likelier a void is than chance would have it, since players pass and discard to make them. */
  voiding: 0.32,
};

const LOST: Forecast = { taking: 0, points: 0 };

/** The chance that a seat has none of some cards, by how many seats may hold them and how many they are. */
const LACKS = Float64Array.from(
  range(SEATS).flatMap((holders) =>
    range(HAND_SIZE + 1).map((cards) => (holders ? (1 - 1 / holders) ** cards : 1)),
  ),
);
const lacks = (holders: number, cards: number): number => LACKS[holders * (HAND_SIZE + 1) + cards] ?? 1;

/** How many of the other seats may hold a suit. */
function holdersOf(table: TrickTable, suit: number): number {
  let holders = 0;
  for (let step = 1; step < SEATS; step++) if (!table.shownVoid((table.turn + step) % SEATS, suit)) holders++;
  return holders;
}

function queenChance(table: TrickTable, seat: Seat, queenWith: Seat): number {
  if (queenWith !== NOBODY) return seat === queenWith ? 1 : 0;
  return table.shownVoid(seat, SPADES) ? 0 : 1 / holdersOf(table, SPADES);
}

/**
 * Assumes that those still to play will mostly duck if they can, and drop the queen on us if they can. With `leading`,
 * the card is taken to lead the next trick. `queenWith` is the seat that we passed her to, if we did.
 */
export function forecast(table: TrickTable, card: Code, queenWith: Seat, leading: boolean): Forecast {
  if (!leading && !table.leadsWith(card)) return LOST;
  const suit = suitIn(card);
  const lower = sizeOf(below(table.out(suit), rankIn(card)));
  const higher = sizeOf(above(table.out(suit), rankIn(card)));
  // With three hands to play, someone has the higher cards, and must overtake if none lower are out.
  if (leading && lower === 0 && higher > 0) return LOST;

  const harmless = !leading && table.played < SEATS;
  const queenOut = queenIsOut(table);
  const suitHolders = holdersOf(table, suit);
  const heartsOut = table.out(HEARTS) !== 0;
  let taking = 1;
  let points = pointsOf(card) + (leading ? 0 : table.pot);
  const tempting = points === 0 ? HABITS.overtake : 0;
  for (let step = 1; step < SEATS - (leading ? 0 : table.position); step++) {
    const seat = (table.turn + step) % SEATS;
    const holders = table.shownVoid(seat, suit) ? 0 : suitHolders;
    const cannotDuck = lacks(holders, lower);
    const cannotBeat = lacks(holders, higher);
    const staysUnder = 1 - (1 - cannotBeat) * (cannotDuck + (1 - cannotDuck) * tempting);
    taking *= staysUnder;
    if (harmless || staysUnder === 0) continue;

    const byChance = (cannotDuck * cannotBeat) / staysUnder;
    const discarding = byChance + (1 - byChance) * HABITS.voiding;
    const queenFalls = suit === SPADES ? Number(card > QUEEN_CODE) : discarding;
    if (queenOut) points += QUEEN_POINTS * queenChance(table, seat, queenWith) * queenFalls;
    if (suit === HEARTS) points += 1 - discarding;
    else if (heartsOut && !table.shownVoid(seat, HEARTS)) points += discarding * HABITS.heartDiscard;
  }
  return { taking, points };
}
