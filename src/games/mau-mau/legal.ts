import type { Refusal, Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { rankOf, suitOf, SUITS, type Card, type Suit } from '../../equipment/cards';
import { POWERS, type House, type Move, type Power, type RefusalCode, type View } from './shapes';

type Verdict = Refusal<RefusalCode> | undefined;

export const topOf = (pile: readonly Card[]): Card => at(pile, pile.length - 1);

export function powerOf({ powers }: House, card: Card): Power | undefined {
  return POWERS.find((power) => powers[power] === rankOf(card));
}

export function seatAfter(seat: Seat, direction: number, seats: number): Seat {
  return (seat + direction + seats) % seats;
}

export const isOnTurn = ({ seat, turn, winner }: View): boolean => seat === turn && winner === null;

function checkCard({ house, pile, stage, penalty, wish, hand, fresh }: View, card: Card): Verdict {
  if (!hand.includes(card)) return { code: 'notHeld' };
  if (stage === 'drawn' && !fresh.includes(card)) return { code: 'onlyDrawn' };
  const top = topOf(pile);
  const power = powerOf(house, card);
  if (penalty > 0)
    return power === 'drawTwo' ? undefined : { code: 'answerPenalty', detail: String(penalty) };
  if (power === 'wish') return powerOf(house, top) === 'wish' ? { code: 'wildOnWild' } : undefined;
  if (wish) return suitOf(card) === wish ? undefined : { code: 'followWish' };
  return suitOf(card) === suitOf(top) || rankOf(card) === rankOf(top)
    ? undefined
    : { code: 'noMatchingCard' };
}

export function playableCards(view: View): Card[] {
  return view.stage === 'wish' ? [] : [...new Set(view.hand)].filter((card) => !checkCard(view, card));
}

export function check(view: View, move: Move): Verdict {
  const { stage, penalty } = view;
  if (stage === 'wish') return move.type === 'wish' ? undefined : { code: 'wishFirst' };
  const mustPlay = (): boolean => penalty === 0 && playableCards(view).length > 0;
  switch (move.type) {
    case 'wish':
      return { code: 'noWish' };
    case 'play':
      return checkCard(view, move.card);
    case 'draw':
      if (stage !== 'play') return { code: 'drawnAlready' };
      return mustPlay() ? { code: 'mustPlay' } : undefined;
    case 'pass':
      if (stage !== 'play') return undefined;
      return { code: mustPlay() ? 'mustPlay' : 'drawFirst' };
  }
}

/** The cards come first, and then drawing or passing if that is allowed. */
export function choices(view: View): Move[] {
  if (!isOnTurn(view)) return [];
  if (view.stage === 'wish') return SUITS.map((suit) => ({ type: 'wish', suit }));
  const plays = playableCards(view).map((card): Move => ({ type: 'play', card }));
  const otherwise: Move = { type: view.stage === 'play' ? 'draw' : 'pass' };
  return check(view, otherwise) ? plays : [...plays, otherwise];
}

/** How many cards of a suit the viewer could follow it with. */
export function lengthIn({ house, hand }: View, suit: Suit): number {
  return hand.filter((card) => suitOf(card) === suit && powerOf(house, card) !== 'wish').length;
}

/** What a timeout does. It spends no card that the player was free to keep. */
export function automaticMove(view: View): Move {
  if (view.stage === 'wish') {
    const longestFirst = SUITS.toSorted((first, second) => lengthIn(view, second) - lengthIn(view, first));
    return { type: 'wish', suit: at(longestFirst, 0) };
  }
  const moves = choices(view);
  const ordinary = moves.find((move) => move.type === 'play' && powerOf(view.house, move.card) !== 'wish');
  return moves.find(({ type }) => type !== 'play') ?? ordinary ?? at(moves, 0);
}
