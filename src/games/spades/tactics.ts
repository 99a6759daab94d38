// How a bot plays its cards.
import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { heightOf, suitOf, type Card, type Suit } from '../../equipment/cards';
import { trickAt, tricksFinished, tricksOf } from '../../equipment/trick-history';
import { beats, shownVoids, winningCard, winningSeat } from '../../equipment/tricks';
import { cardsOut, isSpade, playableCards } from './legal';
import { isNil, teamBid, teamTricks, tricksTaken } from './scoring';
import { SEATS, TRUMPS, type View } from './shapes';
import { otherTeam, partnerOf, seatsOf, teamOf } from './teams';

/** What a player with a perfect memory knows on their turn. */
interface Position {
  me: Seat;
  hand: Card[];
  /** Weakest first. */
  playable: Card[];
  trick: Card[];
  /** Who is winning the trick, once it has been led. */
  winner: Seat | undefined;
  /** The seats that play after this one. */
  later: Seat[];
  out: Card[];
  voids: Set<Suit>[];
  /** The seats whose nil has not failed. */
  nils: Seat[];
  /** The tricks that the team, and the other team, still lack for their bids. */
  need: number;
  theirNeed: number;
}

export const strength = (card: Card): number => heightOf(card) + (isSpade(card) ? 13 : 0);

/** The first of the cards that scores highest. */
export function best(cards: readonly Card[], score: (card: Card) => number): Card {
  return cards.reduce((leader, card) => (score(card) > score(leader) ? card : leader));
}

function read(view: View, me: Seat): Position {
  const taken = tricksTaken(view);
  const trick = trickAt(view, tricksFinished(view));
  const lacking = (team: number): number => teamBid(view.bids, team) - teamTricks(taken, team);
  return {
    me,
    hand: view.hand,
    playable: playableCards(view.hand, view.played).sort(
      (first, second) => strength(first) - strength(second),
    ),
    trick: trick.cards,
    winner: trick.cards.length > 0 ? winningSeat(trick, SEATS, TRUMPS) : undefined,
    later: [1, 2, 3].slice(0, SEATS - 1 - trick.cards.length).map((step) => (me + step) % SEATS),
    out: cardsOut(view),
    voids: shownVoids(tricksOf(view), SEATS),
    nils: view.bids.flatMap((bid, seat) => (isNil(bid) && taken[seat] === 0 ? [seat] : [])),
    need: lacking(teamOf(me)),
    theirNeed: lacking(otherTeam(teamOf(me))),
  };
}

const inSuit = (cards: readonly Card[], suit: Suit): Card[] => cards.filter((card) => suitOf(card) === suit);

const higherOut = ({ out }: Position, card: Card): number =>
  inSuit(out, suitOf(card)).filter((other) => heightOf(other) > heightOf(card)).length;

const lowerOut = (position: Position, card: Card): number =>
  inSuit(position.out, suitOf(card)).length - higherOut(position, card);

function mayRuff({ out, voids }: Position, seat: Seat, suit: Suit): boolean {
  const isVoid = at(voids, seat).has(suit) || inSuit(out, suit).length < 3;
  return suit !== TRUMPS && isVoid && !at(voids, seat).has(TRUMPS) && out.some(isSpade);
}

/** Whether a card that is winning the trick is likely to stand against the opponents who are still to play. */
function stands(position: Position, card: Card): boolean {
  const led = suitOf(position.trick[0] ?? card);
  return position.later
    .filter((seat) => teamOf(seat) !== teamOf(position.me) && !position.nils.includes(seat))
    .every((seat) => {
      const unbeaten = higherOut(position, card) === 0;
      const ruffs = mayRuff(position, seat, led);
      return suitOf(card) === led
        ? !ruffs && (unbeaten || at(position.voids, seat).has(led))
        : !ruffs || unbeaten;
    });
}

const winners = ({ playable, trick }: Position): Card[] =>
  playable.filter((card) => trick.length === 0 || beats(card, winningCard(trick, TRUMPS), TRUMPS));

const losers = (position: Position): Card[] =>
  position.playable.filter((card) => !winners(position).includes(card));

/** The card that will be missed least: a low one, and of those one that helps to empty a suit. */
function spare(position: Position): Card {
  return best(position.playable, (card) => -strength(card) - inSuit(position.hand, suitOf(card)).length);
}

/** Loses the trick if it can, with the card that would be likeliest to win a later one. */
function duck(position: Position): Card {
  const { playable, trick, later, hand } = position;
  if (trick.length === 0)
    return best(playable, (card) => higherOut(position, card) / 4 - lowerOut(position, card));
  const safe = losers(position);
  if (safe.length > 0) return best(safe, (card) => strength(card) - inSuit(hand, suitOf(card)).length);
  return at(playable, later.length === 0 ? playable.length - 1 : 0);
}

function leadToWin(position: Position): Card {
  const { hand, playable, me } = position;
  return best(playable, (card) => {
    const suit = suitOf(card);
    const mine = inSuit(hand, suit);
    if (stands(position, card)) return isSpade(card) && mine.length < 3 ? 5 : 40;
    if (isSpade(card)) return -strength(card);
    const opponentRuffs = seatsOf(otherTeam(teamOf(me))).some((seat) => mayRuff(position, seat, suit));
    const partnerRuffs = !opponentRuffs && mayRuff(position, partnerOf(me), suit);
    const baresKing = mine.some((held) => higherOut(position, held) === 1);
    const shortness = hand.some(isSpade) ? -3 * mine.length : 0;
    return (
      20 +
      shortness +
      (partnerRuffs ? 18 : 0) -
      (opponentRuffs ? 12 : 0) -
      (baresKing ? 6 : 0) -
      heightOf(card) / 2
    );
  });
}

function win(position: Position): Card {
  const { trick, winner, me, later } = position;
  if (trick.length === 0) return leadToWin(position);
  const partnerWins = winner === partnerOf(me);
  if (partnerWins && stands(position, winningCard(trick, TRUMPS))) return spare(position);
  const able = winners(position);
  const sure = able.find((card) => stands(position, card));
  if (sure) return sure;
  // Second hand low, and third hand high.
  const contests = !partnerWins && later.length === 1;
  return (contests ? able.at(-1) : undefined) ?? spare(position);
}

/** Keeps a partner's nil alive. Where the partner is out of danger it gives nothing, so as to waste no high card. */
function cover(position: Position): Card | undefined {
  const { playable, trick, winner, later, me, voids } = position;
  const partner = partnerOf(me);
  if (trick.length === 0) {
    return best(
      playable,
      (card) =>
        (at(voids, partner).has(suitOf(card)) ? 1 : 0) - higherOut(position, card) + heightOf(card) / 20,
    );
  }
  const able = winners(position);
  if (winner === partner) return able.find((card) => stands(position, card)) ?? able[0];
  const top = winningCard(trick, TRUMPS);
  if (!later.includes(partner) || at(voids, partner).has(suitOf(top)) || higherOut(position, top) === 0)
    return undefined;
  const highest = able.at(-1);
  if (!highest) return undefined;
  // Any spade covers a side suit, and of equal cards the lowest does as well as the highest.
  if (suitOf(highest) !== suitOf(top)) return able[0];
  return able.find((card) => higherOut(position, card) === higherOut(position, highest));
}

/** Leaves an opponent who bid nil to win the trick, if there is a hope of that. */
function attack(position: Position, victim: Seat): Card | undefined {
  const { trick, winner, later } = position;
  if (winner === victim) return losers(position).length > 0 ? duck(position) : undefined;
  if (!later.includes(victim)) return undefined;
  return trick.length === 0 || higherOut(position, winningCard(trick, TRUMPS)) > 3
    ? duck(position)
    : undefined;
}

export function chooseCard(view: View, me: Seat): Card {
  const position = read(view, me);
  const { nils, need, theirNeed, hand } = position;
  if (nils.includes(me)) return duck(position);

  const covering = nils.includes(partnerOf(me));
  const victim = nils.find((seat) => teamOf(seat) !== teamOf(me));
  const pressed = need > 0 && need * 2 >= hand.length;
  const special =
    (covering ? cover(position) : undefined) ??
    (victim !== undefined && !covering && !pressed ? attack(position, victim) : undefined);
  if (special) return special;

  // With the bid made, further tricks are sandbags, and only worth it to defeat the other team's bid.
  const maySet = theirNeed > 0 && hand.length - theirNeed <= 2;
  if (need > 0 || maySet) return win(position);
  return covering ? spare(position) : duck(position);
}

/** A beginner's card: the cheapest that is winning for now, and otherwise the lowest. */
export function simpleCard(view: View, me: Seat): Card {
  const position = read(view, me);
  if (position.nils.includes(me)) return duck(position);
  if (position.trick.length === 0) return best(position.playable, heightOf);
  return winners(position)[0] ?? at(position.playable, 0);
}
