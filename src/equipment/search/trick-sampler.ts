import type { Random } from '../../engine/chance';
import type { Seat } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { DECK, type Card } from '../cards';
import { cardOf, codeOf, flip, masksOf, type Code, type Masks } from './masks';
import { dealSampler } from './sampler';
import { CARDS, SEATS, tableOf, TrickTable, type Seen, type TrickRules } from './trick-table';

/** How a seat reads the other three hands from what it has seen. */
export interface Reading {
  rules: TrickRules;
  seen: Seen;
  me: Seat;
  /** Whether the game would have allowed a play from this hand, after those cards. */
  allows: (hand: Card[], played: Card[], card: Card) => boolean;
  /** What a sensible player would play. */
  expected: (table: TrickTable) => Code;
  /** The cards that a seat was seen to get, played since or not. */
  given?: (seat: Seat) => readonly Card[];
  /** How well the thirteen cards that a seat began with explain what it did before the play. */
  opening?: (seat: Seat, hand: Masks) => number;
}

/** What is left of a hand's likelihood for each play that it makes odd. People have their own ideas, so it is not 0. */
const SURPRISE = 0.25;
/** The exchanges between two deals. In the first trick they cost little, and there is most to stir. */
const STIRS = { first: 48, later: 16 };

interface Turn {
  before: TrickTable;
  card: Code;
}

/** Each seat's plays, the latest first. */
function turnsOf({ rules, seen, me }: Reading): Turn[][] {
  const turns = range(SEATS).map((): Turn[] => []);
  const table = new TrickTable(rules, seen.leaders[0] ?? me);
  for (const card of seen.played.map(codeOf)) {
    at(turns, table.turn).unshift({ before: table.copy(), card });
    table.play(card);
  }
  return turns;
}

/**
 * Gives a function that fills in the hands that the seat can't see. They never break what the play has proved, and
 * are likelier the better they explain it. A seat that has yet to see its own cards is dealt those too.
 */
export function trickSampler(reading: Reading, random: Random, effort?: number): () => TrickTable {
  const { rules, seen, me, allows, expected, given, opening } = reading;
  const turns = turnsOf(reading);
  const known = range(SEATS).map((seat) =>
    seat === me ? seen.hand : (given?.(seat) ?? []).filter((card) => !seen.played.includes(card)),
  );
  const placed = new Set([...seen.played, ...known.flat()]);

  const couldHold = (seat: Seat, held: Code): boolean =>
    at(turns, seat).every(({ before, card }) =>
      allows([cardOf(card), cardOf(held)], seen.played.slice(0, before.played), cardOf(card)),
    );

  function fit(seat: Seat, cards: readonly Code[]): number {
    const hand = masksOf(cards);
    let likelihood = 1;
    for (const { before, card } of at(turns, seat)) {
      flip(hand, card);
      before.hands[seat] = hand;
      if (!before.alike(card, expected(before))) likelihood *= SURPRISE;
    }
    return likelihood * (opening?.(seat, hand) ?? 1);
  }

  // A hand with no unknown cards is left out, so that every exchange is between hands that can make one.
  const sizeOf = (seat: Seat): number => CARDS / SEATS - at(turns, seat).length;
  const seats = range(SEATS).filter((seat) => at(known, seat).length < sizeOf(seat));
  const sample = dealSampler(
    {
      cards: DECK.filter((card) => !placed.has(card)).map(codeOf),
      sizes: seats.map(sizeOf),
      known: seats.map((seat) => at(known, seat).map(codeOf)),
      weight: (hand, card) => Number(couldHold(at(seats, hand), card)),
      fit: (hand, cards) => fit(at(seats, hand), cards),
      stirs: seen.played.length < SEATS ? STIRS.first : STIRS.later,
    },
    random,
    effort,
  );

  const start = tableOf(rules, seen, me);
  start.hands = known.map((cards) => masksOf(cards.map(codeOf)));
  return () => {
    const table = start.copy();
    sample().hands.forEach((cards, hand) => (table.hands[at(seats, hand)] = masksOf(cards)));
    return table;
  };
}
