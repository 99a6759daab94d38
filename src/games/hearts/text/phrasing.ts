import { suitOf, type Suit } from '../../../equipment/cards';
import { trickAt, tricksFinished } from '../../../equipment/trick-history';
import { holdsSuit } from '../../../equipment/tricks';
import type { Direction, View } from '../shapes';

type Asks = Record<'over' | 'open' | 'lead', string> &
  Record<'follow' | 'discard', (suit: Suit) => string> & { pass: (direction: Direction) => string };

/** Picks the status line that fits, in any language. */
export function asking(asks: Asks): (view: View) => string {
  return (view) => {
    if (view.phase === 'scored') return asks.over;
    if (view.phase === 'passing') return asks.pass(view.direction);
    if (view.played.length === 0) return asks.open;
    const [lead] = trickAt(view, tricksFinished(view)).cards;
    if (!lead) return asks.lead;
    const suit = suitOf(lead);
    return holdsSuit(view.hand, suit) ? asks.follow(suit) : asks.discard(suit);
  };
}
