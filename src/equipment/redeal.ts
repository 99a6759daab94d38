import type { Random } from '../engine/chance';
import type { Seat } from '../engine/game';
import { at } from '../engine/lists';

/** Where one hidden card lies. */
export interface Slot<Card> {
  seat: Seat;
  pile: Card[];
  index: number;
}

/** Swaps cards at random among the slots, wherever each seat could be holding the other's card. */
export function redeal<Card>(
  slots: readonly Slot<Card>[],
  couldHold: (seat: Seat, card: Card) => boolean,
  random: Random,
): void {
  for (const one of slots) {
    const other = random.pick(slots);
    const [given, taken] = [at(one.pile, one.index), at(other.pile, other.index)];
    if (couldHold(one.seat, taken) && couldHold(other.seat, given)) {
      one.pile[one.index] = taken;
      other.pile[other.index] = given;
    }
  }
}
