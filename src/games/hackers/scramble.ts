import type { Random } from '../../engine/chance';
import type { Seat, Viewer } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Card } from './cards';
import { mayFile } from './legal';
import { seatOnTurn } from './seats';
import type { State } from './shapes';

/** Deals again the DECK, the removed card, and the hands and filed cards that are face down to the viewer. */
export function scramble(state: State, viewer: Viewer, random: Random): void {
  const mover = seatOnTurn(state);
  const hidesHand = (seat: Seat): boolean => seat !== viewer && !state.openSource;
  const hidden = [
    ...state.deck,
    ...state.removed,
    ...state.hands.filter((_, seat) => hidesHand(seat)).flat(),
    ...(state.payload && hidesHand(mover) ? [state.payload] : []),
    ...state.faceDown.filter((card) => viewer === null || !at(state.files, viewer).includes(card)),
  ];

  do {
    const dealt = random.shuffle(hidden);
    const swap = (card: Card): Card => dealt[hidden.indexOf(card)] ?? card;
    state.deck = state.deck.map(swap);
    state.removed = state.removed.map(swap);
    state.hands = state.hands.map((hand) => hand.map(swap));
    state.files = state.files.map((files) => files.map(swap));
    state.faceDown = state.faceDown.map(swap);
    state.payload &&= swap(state.payload);
    // Everyone knows that a player who is asked to file has a card that may be filed.
  } while (
    state.step === 'file' &&
    !at(state.hands, mover).some((card) => mayFile(card, at(state.files, mover)))
  );
}
