import type { Refusal } from '../../engine/game';
import { at } from '../../engine/lists';
import { suitOf, type Card } from '../../equipment/cards';
import { holdsSuit } from '../../equipment/tricks';
import { heartsBroken } from './history';
import { isHeart, isPenalty } from './scoring';
import { PASS_SIZE, SEATS, type RefusalCode } from './shapes';

type Verdict = Refusal<RefusalCode> | undefined;

export const OPENING_LEAD: Card = '2C';

export function checkPass(hand: readonly Card[], cards: readonly Card[]): Verdict {
  if (cards.length !== PASS_SIZE || new Set(cards).size !== PASS_SIZE) return { code: 'passThree' };
  const missing = cards.find((card) => !hand.includes(card));
  return missing && { code: 'notHeld', detail: missing };
}

/** Why `card` may not come next after the cards `played` in this hand, if it may not. */
export function checkPlay(hand: readonly Card[], played: readonly Card[], card: Card): Verdict {
  if (!hand.includes(card)) return { code: 'notHeld', detail: card };
  return played.length % SEATS === 0 ? checkLead(hand, played, card) : checkFollow(hand, played, card);
}

function checkLead(hand: readonly Card[], played: readonly Card[], card: Card): Verdict {
  if (played.length === 0 && card !== OPENING_LEAD) return { code: 'leadTwoOfClubs' };
  if (isHeart(card) && !heartsBroken(played) && !hand.every(isHeart)) return { code: 'heartsUnbroken' };
  return undefined;
}

function checkFollow(hand: readonly Card[], played: readonly Card[], card: Card): Verdict {
  const led = suitOf(at(played, played.length - (played.length % SEATS)));
  const firstTrick = played.length < SEATS;
  if (suitOf(card) !== led && holdsSuit(hand, led)) return { code: 'followSuit', detail: led };
  if (firstTrick && isPenalty(card) && !hand.every(isPenalty)) return { code: 'noPointsFirst' };
  return undefined;
}

export function playableCards(hand: readonly Card[], played: readonly Card[]): Card[] {
  return hand.filter((card) => !checkPlay(hand, played, card));
}
