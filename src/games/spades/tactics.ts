// The rule of thumb: what `medium` plays, and what `hard` expects of everyone when it plays a deal out.
import type { Seat } from '../../engine/game';
import { above, bestOf, cell, highestRank, rankIn, sizeOf, SPADES } from '../../equipment/search/masks';
import { suitIn, type Code } from '../../equipment/search/masks';
import type { TrickTable } from '../../equipment/search/trick-table';
import { HAND_SIZE, SEATS } from './shapes';
import { higherOut, isTrump, lengthOf, lowerOut, mayRuff, needOf, onNil, playsLater } from './table';
import { stands, strength, type Contract } from './table';
import { partnerOf } from './teams';

/** How much a seat that wants tricks likes each lead. The values come from a search over hands between bots. */
const LEAD = {
  master: 30,
  /** A master spade, and a lower one, with what each spade held adds. */
  masterSpade: -4.2,
  lowSpade: -29,
  perSpade: 3.5,
  side: 23,
  /** Each card in the suit, while there are spades to trump with once it is gone. */
  length: -2.6,
  partnerRuffs: 14,
  opponentRuffs: -24,
  /** A suit in which we hold the second-best card, to drive out the best. */
  drives: 2.4,
  /** The same from a sequence, such as king and queen. */
  sequence: 15,
  height: -3.2,
};

const TACTICS = {
  /** With the bid made, the other team is fought while it can lose no more than this many tricks. */
  setMargin: 2.8,
  /** What is added to that for each trick left. */
  setMarginPerTrick: 0.29,
  /** The share of the tricks left that a team must need before it leaves a nil alone. */
  pressed: 0.85,
  /** A nil is left to play over a card that has more than this many above it. */
  nilRoom: 1.2,
  /** In ranks, the reasons to keep a card: each card in its suit, guarding an honour, and being a master. */
  spareLength: 1.5,
  spareGuard: 3,
  spareMaster: 4.4,
  /** In avoiding tricks, each card in a discard's suit, and each that is out below our lowest there. */
  duckLength: 0.72,
  duckCover: 5.5,
  /** Each card that is out above a lead, where each below it counts 1 against. */
  duckHigher: 1.5,
};

const highest = (cards: readonly Code[]): Code => cell(cards, cards.length - 1);

/** The playable cards that would be winning a trick that has been led. They are of one suit, lowest first. */
const winners = (table: TrickTable, cards: readonly Code[]): Code[] =>
  cards.filter((card) => table.leadsWith(card));

/** How many cards are out above the best that the seat has in this card's suit. */
const aboveBest = (table: TrickTable, card: Code): number =>
  sizeOf(above(table.out(suitIn(card)), highestRank(cell(table.hand, suitIn(card)))));

/** The card that will be missed least: a low one, and of those one that helps to empty a suit. */
function spare(table: TrickTable, cards: readonly Code[]): Code {
  if (suitIn(cell(cards, 0)) === suitIn(highest(cards))) return cell(cards, 0);
  return bestOf(cards, (card) => {
    const length = lengthOf(table, card);
    const guards = length <= 3 && aboveBest(table, card) === length - 1;
    const master = higherOut(table, card) === 0;
    return (
      -strength(card) -
      TACTICS.spareLength * length -
      (guards ? TACTICS.spareGuard : 0) -
      (master ? TACTICS.spareMaster : 0)
    );
  });
}

/** Loses the trick if it can, with the card that would be likeliest to win a later one. */
function duck(table: TrickTable, cards: readonly Code[]): Code {
  if (table.position === 0)
    return bestOf(cards, (card) => TACTICS.duckHigher * higherOut(table, card) - lowerOut(table, card));
  const safe = cards.filter((card) => !table.leadsWith(card));
  if (safe.length === 0) return table.position === SEATS - 1 ? highest(cards) : cell(cards, 0);
  return bestOf(safe, (card) => {
    const lowest = cell(table.hand, suitIn(card)) & -cell(table.hand, suitIn(card));
    const exposed = sizeOf(table.out(suitIn(card)) & (lowest - 1));
    return strength(card) - TACTICS.duckLength * lengthOf(table, card) + TACTICS.duckCover * exposed;
  });
}

function leadToWin(table: TrickTable, contract: Contract, cards: readonly Code[]): Code {
  const { turn, hand } = table;
  return bestOf(cards, (card) => {
    const suit = suitIn(card);
    const length = lengthOf(table, card);
    const height = LEAD.height * rankIn(card);
    if (stands(table, contract, card))
      return isTrump(card) ? LEAD.masterSpade + LEAD.perSpade * length : LEAD.master;
    if (isTrump(card)) return LEAD.lowSpade + LEAD.perSpade * length + height;

    let liking = LEAD.side + height + (cell(hand, SPADES) === 0 ? 0 : LEAD.length * length);
    if (mayRuff(table, (turn + 1) % SEATS, suit) || mayRuff(table, (turn + 3) % SEATS, suit))
      liking += LEAD.opponentRuffs;
    else if (mayRuff(table, partnerOf(turn), suit)) liking += LEAD.partnerRuffs;
    if (aboveBest(table, card) !== 1) return liking;
    const inSequence = higherOut(table, card) === 1 && above(cell(hand, suit), rankIn(card)) !== 0;
    return liking + (inSequence ? LEAD.sequence : LEAD.drives);
  });
}

function win(table: TrickTable, contract: Contract, cards: readonly Code[]): Code {
  if (table.position === 0) return leadToWin(table, contract, cards);
  const partnerWins = table.winner === partnerOf(table.turn);
  if (partnerWins && stands(table, contract, table.top)) return spare(table, cards);
  const able = winners(table, cards);
  const sure = able.find((card) => stands(table, contract, card));
  if (sure !== undefined) return sure;
  // Second hand low, and third hand high, though over a partner only to gain on the cards that are out.
  if (table.position !== 2 || able.length === 0) return spare(table, cards);
  const high = highest(able);
  const gains = suitIn(high) === table.led && higherOut(table, table.top) - higherOut(table, high) > 1;
  return !partnerWins || gains ? high : spare(table, cards);
}

/** Keeps a partner's nil alive. Where the partner is out of danger it gives nothing, so as to waste no high card. */
function cover(table: TrickTable, contract: Contract, cards: readonly Code[]): Code | undefined {
  const { top } = table;
  const partner = partnerOf(table.turn);
  if (table.position === 0) {
    return bestOf(
      cards,
      (card) => (table.shownVoid(partner, suitIn(card)) ? 1 : 0) - higherOut(table, card) + rankIn(card) / 20,
    );
  }
  const able = winners(table, cards);
  if (table.winner === partner) return able.find((card) => stands(table, contract, card)) ?? able[0];
  if (!playsLater(table, partner) || table.shownVoid(partner, suitIn(top)) || higherOut(table, top) === 0)
    return undefined;
  if (able.length === 0) return undefined;
  // Any spade covers a side suit, and of equal cards the lowest does as well as the highest.
  if (suitIn(highest(able)) !== suitIn(top)) return able[0];
  return able.find((card) => table.alike(card, highest(able)));
}

/** Leaves an opponent who bid nil to win the trick, if there is a hope of that. */
function attack(table: TrickTable, cards: readonly Code[], victim: Seat): Code | undefined {
  if (table.position === 0) return duck(table, cards);
  const hopeful =
    table.winner === victim
      ? cards.some((card) => !table.leadsWith(card))
      : playsLater(table, victim) && higherOut(table, table.top) > TACTICS.nilRoom;
  return hopeful ? duck(table, cards) : undefined;
}

/** The spades that can't fail to take a trick. */
function sureTricks(table: TrickTable): number {
  const out = table.out(SPADES);
  const held = cell(table.hand, SPADES);
  return Math.max(sizeOf(out === 0 ? held : above(held, highestRank(out))), sizeOf(held) - sizeOf(out));
}

export function chooseCard(table: TrickTable, contract: Contract): Code {
  const cards = table.playable();
  if (cards.length === 1) return cell(cards, 0);
  const me = table.turn;
  if (onNil(table, contract, me)) return duck(table, cards);

  const left = HAND_SIZE - Math.floor(table.played / SEATS);
  const need = needOf(table, contract, me);
  const next = (me + 1) % SEATS;
  const covering = onNil(table, contract, partnerOf(me));
  const victim = onNil(table, contract, next) ? next : partnerOf(next);
  const attacking = onNil(table, contract, victim) && need < TACTICS.pressed * left;
  const special = covering
    ? cover(table, contract, cards)
    : attacking
      ? attack(table, cards, victim)
      : undefined;
  if (special !== undefined) return special;

  // With the bid safe, further tricks are sandbags, and only worth it to defeat the other team's bid.
  const theirNeed = needOf(table, contract, next);
  const maySet =
    theirNeed > 0 &&
    theirNeed <= left &&
    left - theirNeed <= TACTICS.setMargin + TACTICS.setMarginPerTrick * left;
  if (need > sureTricks(table) || maySet) return win(table, contract, cards);
  return covering ? spare(table, cards) : duck(table, cards);
}

/** A beginner's card: the cheapest that is winning for now, and otherwise the lowest. */
export function simpleCard(table: TrickTable, contract: Contract): Code {
  const cards = table.playable();
  if (onNil(table, contract, table.turn)) return duck(table, cards);
  if (table.position === 0) return bestOf(cards, rankIn);
  return winners(table, cards)[0] ?? bestOf(cards, (card) => -strength(card));
}
