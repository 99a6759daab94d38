import type { Random } from '../../engine/chance';
import type { Seat, Viewer } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { sortCards, type Card } from '../../equipment/cards';
import { redeal, type Slot } from '../../equipment/redeal';
import { cardsPlayedBy, playerOf } from '../../equipment/trick-history';
import { checkPlay, OPENING_LEAD } from './legal';
import { receiverFrom } from './passing';
import { PASS_SIZE, SEATS, type State } from './shapes';

/** Whether every play that the seat has made would still be legal had it been holding `held`. */
function couldHold(state: State, seat: Seat, held: Card): boolean {
  return state.played.every(
    (card, position) =>
      playerOf(state, position) !== seat || !checkPlay([card, held], state.played.slice(0, position), card),
  );
}

function hiddenSlots(state: State, viewer: Viewer, others: Seat[]): Slot<Card>[] {
  const passing = state.phase === 'passing';
  // Once play starts, the viewer knows where their own pass went, and everyone knows who must lead.
  const placed = passing ? [] : [OPENING_LEAD, ...(viewer === null ? [] : at(state.passes, viewer))];
  return others.flatMap((seat) => {
    const piles = passing ? [at(state.hands, seat), at(state.passes, seat)] : [at(state.hands, seat)];
    return piles.flatMap((pile) =>
      pile.flatMap((card, index) => (placed.includes(card) ? [] : [{ seat, pile, index }])),
    );
  });
}

/** Deals again all that the viewer may not know, into a state that the same public play could have led to. */
export function scramble(state: State, viewer: Viewer, random: Random): void {
  const others = range(SEATS).filter((seat) => seat !== viewer);
  redeal(hiddenSlots(state, viewer, others), (seat, card) => couldHold(state, seat, card), random);

  for (const giver of others) {
    const receiver = receiverFrom(giver, state.direction);
    if (state.phase === 'passing' || receiver === giver || receiver === viewer) continue;
    const spent = cardsPlayedBy(state, receiver);
    state.passes[giver] = random.shuffle([...at(state.hands, receiver), ...spent]).slice(0, PASS_SIZE);
  }
  state.hands = state.hands.map(sortCards);
  state.passes = state.passes.map(sortCards);
}
