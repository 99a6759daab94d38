// Deals that fit what a seat can see: its hand, the latest cards played, and who drew or wished for which suit.
import type { Random } from '../../engine/chance';
import { sum } from '../../engine/lists';
import { SUITS, type Card } from '../../equipment/cards';
import { dealSampler } from '../../equipment/search/sampler';
import { powerOf, seatAfter } from './legal';
import { cardsIn } from './options';
import { numberOf, suitNumber, type Guess } from './playout';
import type { View } from './shapes';

/** How likely a seat is to hold a suit that it drew for or wished for. It may have drawn one since it lacked it. */
const WEIGHT = { lacked: 0.15, wished: 3 };
const STIRS_PER_SEAT = 4;

/** The cards known to lie in the discards, the top one among them. */
function seenDiscards({ pile, recent, discards }: View): Card[] {
  const played = recent.flatMap((deed) => (deed.type === 'played' ? [deed.card] : []));
  return (played.length > pile.length ? played : pile).slice(-discards);
}

/** A view does not name the pack, but the number of cards and their ranks give it away. */
function allCards(view: View, seen: Card[]): Card[] {
  const total = view.stock + view.discards + sum(view.counts);
  const skat = cardsIn('skat', 1);
  const pack = total % skat.length === 0 && seen.every((card) => skat.includes(card)) ? 'skat' : 'poker';
  return cardsIn(pack, Math.ceil(total / cardsIn(pack, 1).length));
}

/** By seat, then suit. */
function suitWeights({ counts, recent, house, nextLacks, turn, direction }: View): number[][] {
  const weights = counts.map(() => SUITS.map(() => 1));
  function note(seat: number, suit: number, weight: number): void {
    weights[seat]?.splice(suit, 1, weight);
  }
  let toFollow: number | undefined;
  for (const deed of recent) {
    if (deed.type === 'played') {
      toFollow = powerOf(house, deed.card) === 'wish' ? undefined : suitNumber(numberOf(deed.card));
      if (toFollow !== undefined && weights[deed.seat]?.[toFollow] === WEIGHT.wished)
        note(deed.seat, toFollow, 1);
    } else if (deed.type === 'wished') {
      toFollow = SUITS.indexOf(deed.suit);
      note(deed.seat, toFollow, WEIGHT.wished);
    } else if (deed.type === 'drew' && deed.count > 1) {
      weights[deed.seat]?.fill(1);
    } else if (deed.type === 'drew' && toFollow !== undefined) {
      note(deed.seat, toFollow, WEIGHT.lacked);
    }
  }
  if (nextLacks) note(seatAfter(turn, direction, counts.length), SUITS.indexOf(nextLacks), WEIGHT.lacked);
  return weights;
}

export function guessSampler(view: View, random: Random): () => Guess {
  const { counts, hand, turn } = view;
  const discarded = seenDiscards(view);
  const seen = [...hand, ...discarded];
  const unseen = allCards(view, seen);
  for (const card of seen) if (unseen.includes(card)) unseen.splice(unseen.indexOf(card), 1);
  const weights = suitWeights(view);
  const deal = dealSampler(
    {
      cards: unseen.map(numberOf),
      sizes: counts.with(turn, hand.length),
      known: counts.map((_, seat) => (seat === turn ? hand.map(numberOf) : [])),
      weight: (seat, card) => weights[seat]?.[suitNumber(card)] ?? 1,
      stirs: STIRS_PER_SEAT * counts.length,
    },
    random,
  );
  const beneath = discarded.slice(0, -1).map(numberOf);

  return () => {
    const { hands, stock } = deal();
    return { hands, discards: [...stock.splice(view.stock), ...beneath], stock };
  };
}
