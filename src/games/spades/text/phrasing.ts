// What is the same in every language.
import type { Seat } from '../../../engine/game';
import { suitOf, type Suit } from '../../../equipment/cards';
import { holdsSuit } from '../../../equipment/tricks';
import { inTheDark, isSpade, onTable } from '../legal';
import type { View } from '../shapes';
import { seatsOf, type Team } from '../teams';

export type NameOf = (seat: Seat) => string;

export const number = (value: number): string => (value < 0 ? `−${-value}` : String(value));
export const signed = (value: number): string => (value > 0 ? `+${value}` : number(value));
export const pair = (team: Team, nameOf: NameOf): string => seatsOf(team).map(nameOf).join(' & ');

type Asks = Record<'wait' | 'blind' | 'bid' | 'give' | 'lead', string> &
  Record<'follow' | 'trump' | 'discard', (suit: Suit) => string>;

export function asking(asks: Asks): (view: View) => string {
  return (view) => {
    if (view.seat !== view.turn) return asks.wait;
    if (view.phase === 'bidding') return inTheDark(view) ? asks.blind : asks.bid;
    if (view.phase === 'exchanging') return asks.give;
    const [lead] = onTable(view.played);
    if (!lead) return asks.lead;
    const suit = suitOf(lead);
    if (holdsSuit(view.hand, suit)) return asks.follow(suit);
    return view.hand.some(isSpade) ? asks.trump(suit) : asks.discard(suit);
  };
}
