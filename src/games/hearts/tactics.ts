// The rule of thumb: what `medium` plays, and what `hard` expects of everyone when it plays a deal out.
import type { Seat } from '../../engine/game';
import { above, bestOf, bitOf, cell, codeAt, HEARTS, lowestRank } from '../../equipment/search/masks';
import { rankIn, SPADES, suitIn, type Code, type Mask } from '../../equipment/search/masks';
import type { TrickTable } from '../../equipment/search/trick-table';
import { Danger } from './danger';
import { forecast } from './forecast';
import { moonAlarm, moonIsOpen, shootingCard, soleTaker, stopperIn, worthShooting } from './moon';
import { SEATS } from './shapes';
import { NOBODY, playable, pointsOf, QUEEN_CODE, queenIsOut } from './table';

/** A `bold` seat shoots the moon while it can, whatever it holds. A `yielding` one does nothing to stop another's. */
export type Stance = 'usual' | 'bold' | 'yielding';

/** Roughly in points, like the danger of a hand. */
const WORTH = {
  /** The cost of winning the lead, when the best card to lead next would surely take its trick. */
  lead: 2.1,
  /** What is added to that whatever we hold. */
  trick: 0.1,
  /** Leading a low spade while someone else has the queen. */
  flush: 4,
  /** Leading a spade while we have her. */
  selfFlush: -2.6,
  /** Each point given to someone else. */
  dump: 0.75,
  /** Taking a point from a player who is shooting the moon, and giving one to anyone else. */
  stopMoon: 4.4,
  spoilMoon: 4.4,
  /** Keeping a heart that can win a trick from that player. */
  stopper: 7,
  /** The share of that for a card of another suit, whose trick may have no point in it. */
  sideStopper: 0.55,
  /** The share of a hand's danger that is forgotten meanwhile, since its high cards are needed. */
  calm: 0.95,
};

/** What a card does for our hopes of stopping a moon, if it has this chance of taking the trick. */
function defence(table: TrickTable, card: Code, taking: number, shooter: Seat): number {
  if (table.pot + pointsOf(card) === 0) return 0;
  // A point on anyone else's trick ends the attempt.
  const shooterHasPlayed = (table.turn - shooter + SEATS) % SEATS <= table.position;
  const spoils = pointsOf(card) > 0 && shooterHasPlayed && table.winner !== shooter;
  return taking * WORTH.stopMoon + (spoils ? (1 - taking) * WORTH.spoilMoon : 0);
}

/** The share of a stopper that playing the card gives up. It takes a suit that the shooter may still have to lead. */
function stopperLost(table: TrickTable, card: Code, shooter: Seat): number {
  const suit = suitIn(card);
  const [held, out] = [cell(table.hand, suit), table.out(suit)];
  if (out === 0 || table.shownVoid(shooter, suit)) return 0;
  const lost = stopperIn(held, out) - stopperIn(held ^ bitOf(card), out);
  return suit === HEARTS ? lost : lost * WORTH.sideStopper;
}

/** The points that leading the lowest of these cards would cost. */
function leadCost(table: TrickTable, suit: number, held: Mask, queenWith: Seat): number {
  if (held === 0) return Infinity;
  const { taking, points } = forecast(table, codeAt(suit, lowestRank(held)), queenWith, true);
  return taking * points;
}

function leadWorth(table: TrickTable, suit: number): number {
  if (suit !== SPADES) return 0;
  const spades = cell(table.hand, SPADES);
  if (spades & bitOf(QUEEN_CODE)) return WORTH.selfFlush;
  return queenIsOut(table) && above(spades, rankIn(QUEEN_CODE)) === 0 ? WORTH.flush : 0;
}

/** Leaves out the cards that lie between a lower and a higher one with the same prospects. */
function shortlist(table: TrickTable, cards: readonly Code[], watchful: boolean): Code[] {
  const leading = table.position === 0;
  const kept: Code[] = [];
  for (let index = 0; index < cards.length; index++) {
    const card = cell(cards, index);
    const takes = table.leadsWith(card);
    const next = index + 1 < cards.length ? cell(cards, index + 1) : -1;
    const previous = index > 0 ? cell(cards, index - 1) : -1;
    const highest = suitIn(next) !== suitIn(card) || next === QUEEN_CODE || table.leadsWith(next) !== takes;
    const lowest = suitIn(previous) !== suitIn(card) || table.leadsWith(previous) !== takes;
    const lowIsUseful = takes ? leading || table.position < SEATS - 1 : watchful;
    if (highest || card === QUEEN_CODE || (lowest && lowIsUseful)) kept.push(card);
  }
  return kept;
}

/** The card for which this trick and the hand that is left are together expected to cost least. */
function safestCard(table: TrickTable, legal: readonly Code[], queenWith: Seat, stance: Stance): Code {
  const shooter = stance === 'yielding' ? NOBODY : soleTaker(table);
  const alarm = shooter === NOBODY ? 0 : moonAlarm(table);
  const cards = shortlist(table, legal, alarm > 0);
  if (cards.length === 1) return cell(cards, 0);

  const { hand } = table;
  const leading = table.position === 0;
  const danger = new Danger(hand, [table.out(0), table.out(1), table.out(2), table.out(3)]);
  // Worked out only when a card could win the lead.
  let leadCosts: number[] | undefined;

  function nextLeadCost(suit: number, rest: Mask): number {
    leadCosts ??= hand.map((held, other) => leadCost(table, other, held, queenWith));
    const held = cell(hand, suit);
    const keepsLowest = (rest & held & -held) !== 0;
    let least = keepsLowest ? Infinity : leadCost(table, suit, rest, queenWith);
    for (let other = 0; other < leadCosts.length; other++)
      if (other !== suit || keepsLowest) least = Math.min(least, leadCosts[other] ?? Infinity);
    return least;
  }

  return bestOf(cards, (card) => {
    const suit = suitIn(card);
    const rest = cell(hand, suit) ^ bitOf(card);
    const { taking, points } = forecast(table, card, queenWith, leading);
    // Between cards that are otherwise equal, the higher goes first.
    let cost = danger.with(suit, rest) * (1 - WORTH.calm * alarm) - rankIn(card) / 1000;
    cost -= (1 - taking) * WORTH.dump * pointsOf(card);
    if (taking > 0) cost += taking * (points + WORTH.trick + WORTH.lead * nextLeadCost(suit, rest));
    if (leading) cost -= leadWorth(table, suit);
    if (alarm === 0) return -cost;
    return (
      alarm * (defence(table, card, taking, shooter) - WORTH.stopper * stopperLost(table, card, shooter)) -
      cost
    );
  });
}

/** `queenWith` is the seat that we passed her to. */
export function chooseCard(table: TrickTable, queenWith: Seat = NOBODY, stance: Stance = 'usual'): Code {
  const cards = playable(table);
  if (cards.length === 1) return cell(cards, 0);
  const shoots = moonIsOpen(table, cards) && (stance === 'bold' || worthShooting(table));
  return shoots ? shootingCard(table, cards) : safestCard(table, cards, queenWith, stance);
}
