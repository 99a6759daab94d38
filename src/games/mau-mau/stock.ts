import type { Table } from '../../engine/game';
import type { Card } from '../../equipment/cards';
import { cardsIn, packsNeeded } from './options';
import type { MauMau, State } from './shapes';

/** An empty stock is made anew from all but the top discard. It may still give fewer cards than were wanted. */
export function takeFromStock(state: State, count: number, table: Table<MauMau>): Card[] {
  if (state.stock.length < count && state.discards.length > 1) {
    state.stock.push(...table.shuffle(state.discards.splice(0, state.discards.length - 1)));
    table.say({ type: 'refilled' }, 'everyone');
  }
  return state.stock.splice(0, count);
}

/** Puts packs under the stock until the table has enough for its size, and a latecomer can have a full hand. */
export function addPacks(state: State, table: Table<MauMau>): void {
  const { cards } = table.options;
  const needed = packsNeeded(state.pack, table.seats, cards);
  while (state.packs < needed || state.stock.length + state.discards.length - 1 < cards) {
    state.packs++;
    state.stock.push(...table.shuffle(cardsIn(state.pack, 1)));
    table.say({ type: 'packAdded' }, 'everyone');
  }
}
