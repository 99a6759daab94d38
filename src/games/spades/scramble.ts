import type { Random } from '../../engine/chance';
import type { Seat, Viewer } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { sortCards, type Card } from '../../equipment/cards';
import { redeal } from '../../equipment/redeal';
import { cardsPlayedBy, playerOf } from '../../equipment/trick-history';
import { checkPlay } from './legal';
import { SEATS, type State } from './shapes';
import { teamOf } from './teams';

/** Whether every play that the seat has made would still be legal had it been holding `held`. */
function couldHold(state: State, seat: Seat, held: Card): boolean {
  return state.played.every(
    (card, position) =>
      playerOf(state, position) !== seat || !checkPlay([card, held], state.played.slice(0, position), card),
  );
}

/** Deals again all that the viewer may not know, into a state that the same public play could have led to. */
export function scramble(state: State, viewer: Viewer, random: Random): void {
  const isOpponent = (seat: Seat): boolean => viewer === null || teamOf(seat) !== teamOf(viewer);
  // Partners who have exchanged cards know where those went.
  const placed = state.received.filter((_, seat) => !isOpponent(seat));
  const slots = range(SEATS)
    .filter((seat) => seat !== viewer || state.unseen[seat])
    .flatMap((seat) => {
      const pile = at(state.hands, seat);
      return pile.flatMap((card, index) => (placed.includes(card) ? [] : [{ seat, pile, index }]));
    });
  redeal(slots, (seat, card) => couldHold(state, seat, card), random);

  state.hands = state.hands.map(sortCards);
  state.received = state.received.map((card, seat) =>
    card && isOpponent(seat) ? random.pick([...at(state.hands, seat), ...cardsPlayedBy(state, seat)]) : card,
  );
}
