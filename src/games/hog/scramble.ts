import type { Random } from '../../engine/chance';
import type { Viewer } from '../../engine/game';
import { at, range } from '../../engine/lists';
import { largestSet, setsIn, sortHand } from './hand';
import { HAND_SIZE, type State, type Trader } from './shapes';

const backsOffer = ({ hand, offer }: Trader): boolean => largestSet(hand) >= (offer?.count ?? 0);

function exchange(one: Trader, here: number, other: Trader, there: number): void {
  [one.hand[here], other.hand[there]] = [at(other.hand, there), at(one.hand, here)];
}

/** Mixes the other players' cards, and changes what they offer and last traded. Every offer can still be met. */
export function scramble(state: State, viewer: Viewer, random: Random): void {
  const others = state.traders.filter((_, seat) => seat !== viewer);
  for (const one of others) {
    for (const here of range(HAND_SIZE)) {
      const [other, there] = [random.pick(others), random.random(HAND_SIZE)];
      exchange(one, here, other, there);
      if (!backsOffer(one) || !backsOffer(other)) exchange(one, here, other, there);
    }
  }
  for (const trader of others) {
    const { offer, lastSwap } = trader;
    trader.hand = sortHand(trader.hand);
    if (offer) offer.item = random.pick(setsIn(trader.hand).filter(({ count }) => count >= offer.count)).item;
    if (lastSwap && lastSwap.partner !== viewer) {
      lastSwap.gave = random.pick(state.goods).item;
      lastSwap.got = random.pick(state.goods).item;
    }
  }
}
