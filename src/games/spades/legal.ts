import type { Refusal } from '../../engine/game';
import { at } from '../../engine/lists';
import { DECK, suitOf, type Card } from '../../equipment/cards';
import { beats, holdsSuit, winningCard } from '../../equipment/tricks';
import { BIDS, SEATS, TRUMPS, type Move, type RefusalCode, type View } from './shapes';

type Verdict = Refusal<RefusalCode> | undefined;

export const isSpade = (card: Card): boolean => suitOf(card) === TRUMPS;

/** The cards of the trick that is being played. */
export const onTable = (played: readonly Card[]): Card[] =>
  played.slice(played.length - (played.length % SEATS));

/** The cards that the other three hold between them. */
export const cardsOut = ({ hand, played }: View): Card[] =>
  DECK.filter((card) => !hand.includes(card) && !played.includes(card));

/** Whether the viewer has yet to see their cards. */
export const inTheDark = ({ seat, unseen }: View): boolean => seat !== null && at(unseen, seat);

/** Why `card` may not come next after the cards `played` in this hand, if it may not. */
export function checkPlay(hand: readonly Card[], played: readonly Card[], card: Card): Verdict {
  if (!hand.includes(card)) return { code: 'notHeld', detail: card };
  const [lead] = onTable(played);
  if (lead) {
    const suit = suitOf(lead);
    return suitOf(card) !== suit && holdsSuit(hand, suit) ? { code: 'followSuit', detail: suit } : undefined;
  }
  return isSpade(card) && !played.some(isSpade) && !hand.every(isSpade)
    ? { code: 'spadesUnbroken' }
    : undefined;
}

export function playableCards(hand: readonly Card[], played: readonly Card[]): Card[] {
  return hand.filter((card) => !checkPlay(hand, played, card));
}

/**
 * Whether the player on turn can tell that no play could change who takes the remaining tricks: it is the last,
 * or nothing can beat any card of theirs. It looks only at their view, so that the offer tells them nothing new.
 */
export function isDecided(view: View): boolean {
  const { phase, seat, turn, hand, played } = view;
  if (phase !== 'playing' || seat === null || seat !== turn) return false;
  if (hand.length === 1) return true;
  const trick = onTable(played);
  const out = cardsOut(view);
  const takesLead = (card: Card): boolean =>
    trick.length === 0 || beats(card, winningCard(trick, TRUMPS), TRUMPS);
  const isMaster = (card: Card): boolean => !out.some((other) => beats(other, card, TRUMPS));
  return hand.every(isMaster) && playableCards(hand, played).every(takesLead);
}

export function check(view: View, move: Move): Verdict {
  const { phase, seat, hand, played } = view;
  const notNow: Verdict = { code: 'notNow', detail: phase };
  const conceded = seat !== null && at(view.conceded, seat);
  switch (move.type) {
    case 'blind':
    case 'look':
      if (phase !== 'bidding') return notNow;
      return inTheDark(view) ? undefined : { code: 'notBlind' };
    case 'bid':
      if (phase !== 'bidding') return notNow;
      if (inTheDark(view)) return { code: 'lookFirst' };
      return BIDS.includes(move.tricks) ? undefined : { code: 'badBid' };
    case 'give':
      if (phase !== 'exchanging') return notNow;
      return hand.includes(move.card) ? undefined : { code: 'notHeld', detail: move.card };
    case 'play':
      return phase === 'playing' ? checkPlay(hand, played, move.card) : notNow;
    case 'finish':
      return isDecided(view) ? undefined : { code: 'undecided' };
    case 'concede':
      return conceded ? { code: 'alreadyConceded' } : undefined;
    case 'resume':
      return conceded ? undefined : { code: 'notConceded' };
  }
}

/** The answers to the viewer's turn. Conceding and finishing are offers, and no part of the question. */
export function choices(view: View): Move[] {
  if (view.seat === null || view.seat !== view.turn) return [];
  if (view.phase === 'exchanging') return view.hand.map((card) => ({ type: 'give', card }));
  if (view.phase === 'playing')
    return playableCards(view.hand, view.played).map((card) => ({ type: 'play', card }));
  return inTheDark(view)
    ? [{ type: 'blind' }, { type: 'look' }]
    : BIDS.map((tricks) => ({ type: 'bid', tricks }));
}
