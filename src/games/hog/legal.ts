import type { Refusal, Seat } from '../../engine/game';
import { countOf, isHog } from './hand';
import type { Item, Lot, Move, RefusalCode, View } from './shapes';

type Verdict = Refusal<RefusalCode> | undefined;

function checkAcceptance({ seat, offers }: View, id: number, count: number): Verdict {
  const offer = offers.find((open) => open?.id === id);
  if (!offer) return { code: 'offerGone' };
  if (offers.indexOf(offer) === seat) return { code: 'ownOffer' };
  return offer.count === count ? undefined : { code: 'wrongCount', detail: String(offer.count) };
}

const checkLot = ({ hand }: View, { item, count }: Lot): Verdict =>
  countOf(hand, item) >= count ? undefined : { code: 'notHeld', detail: String(count) };

export function check(view: View, move: Move): Verdict {
  if (view.phase !== 'trading') return { code: 'notTrading' };
  switch (move.type) {
    case 'offer':
      return checkLot(view, move);
    case 'accept':
      return checkAcceptance(view, move.offer, move.count) ?? checkLot(view, move);
    case 'take':
      if (move.from === view.seat) return { code: 'ownOffer' };
      return view.away.includes(move.from) ? checkLot(view, move) : { code: 'notAway' };
    case 'hog':
      return isHog(view.hand) ? undefined : { code: 'falseHog' };
    case 'wait':
      return undefined;
  }
}

/** The move that gives a lot to a seat: for its offer if that fits, and otherwise unasked if it is away. */
export function tradeWith({ offers, away }: View, partner: Seat, lot: Lot): Move | undefined {
  const offer = offers[partner];
  if (away.includes(partner) && offer?.count !== lot.count) return { type: 'take', ...lot, from: partner };
  return offer ? { type: 'accept', ...lot, offer: offer.id } : undefined;
}

export function valueOf({ goods }: Pick<View, 'goods'>, item: Item): number {
  return goods.find((good) => good.item === item)?.value ?? 0;
}
