import type { Random } from '../../engine/chance';
import type { Seat, Viewer } from '../../engine/game';
import { sortCards, without, type Card } from './cards';
import type { State } from './shapes';

/** The cards that everyone knows a seat to hold: those waiting for a verdict, and what is left of a shown hand. */
function knownCards({ plays, pending }: State, seat: Seat): Card[] {
  let known: Card[] = [];
  for (const { noPlay, right, cards, laid } of plays.filter((play) => play.seat === seat)) {
    if (noPlay) known = right ? [] : cards;
    known = without(
      known,
      laid.map(({ card }) => card),
    );
  }
  return pending?.seat === seat ? [...without(known, pending.cards), ...pending.cards] : known;
}

/** Deals again the stock, and whatever the viewer has not seen of the other hands. */
export function scramble(state: State, viewer: Viewer, random: Random): void {
  const piles = state.hands.map((hand, seat) => {
    const known = seat === viewer ? hand : knownCards(state, seat);
    return { known, hidden: without(hand, known) };
  });
  const pool = random.shuffle([...state.stock, ...piles.flatMap(({ hidden }) => hidden)]);
  state.hands = piles.map(({ known, hidden }) => sortCards([...known, ...pool.splice(0, hidden.length)]));
  state.stock = pool;
}
