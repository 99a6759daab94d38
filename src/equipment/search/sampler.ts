import { seededChance, type Deal, type Random } from '../../engine/chance';
import { at, range, sum } from '../../engine/lists';

/** What a seat knows of the cards that it can't see. Hands are numbered as in `sizes`. */
export interface Unseen<Card> {
  /** The cards whose place is unknown. Those for which the hands have no room are the stock. */
  cards: readonly Card[];
  /** How many cards each hand holds, its known ones included. */
  sizes: readonly number[];
  /** The cards that each hand is known to hold. They are not among `cards`. */
  known?: readonly (readonly Card[])[];
  /** How likely a hand is to hold a card, where 1 is neutral and 0 is for a void. */
  weight?: (hand: number, card: Card) => number;
  /** How well a whole hand explains what its player has done, such as a bid. Above 0, on any scale. */
  fit?: (hand: number, cards: readonly Card[]) => number;
  /** The exchanges tried between two deals, each of which may call `fit` thrice. Fewer leave the deals more alike. */
  stirs?: number;
}

/** Stands for a weight of 0, so that where no deal fits, one that breaks fewer voids is still preferred. */
const NEVER = 1e-30;
const STIRS_PER_CARD = 3;
/** The deals that are thrown away while the first one comes to fit the weights. */
const WARM_UP = 12;
/** Some voids allow no exchange between two hands, but only one among three. */
const THREE_WAY_SHARE = 0.15;

/** Fractions above 0 and up to 1, by xorshift. A table's own chance is too slow to draw on so often. */
export function fractionsFrom(random: Random): () => number {
  let word = random.random(2 ** 31 - 1) + 1;
  return () => {
    word ^= word << 13;
    word ^= word >>> 17;
    word ^= word << 5;
    return (word >>> 0) / 2 ** 32;
  };
}

/** Gives each place one of as many cards, with as few as possible where they are not allowed. */
function firstDeal(count: number, allows: (place: number, card: number) => boolean): number[] {
  const places = range(count);
  const cardAt = places.map(() => -1);

  function settle(card: number, tried: Set<number>): boolean {
    const open = places.filter((place) => allows(place, card));
    const found =
      open.find((place) => at(cardAt, place) < 0) ??
      open.find((place) => !tried.has(place) && settle(at(cardAt, place), tried.add(place)));
    if (found !== undefined) cardAt[found] = card;
    return found !== undefined;
  }

  const homeless = range(count).filter((card) => !settle(card, new Set()));
  for (const card of homeless) cardAt[cardAt.indexOf(-1)] = card;
  return cardAt;
}

/**
 * Gives a function that deals the unseen cards, each deal as often as the product of its weights and fits says.
 * It walks from deal to deal by exchanging cards (the Metropolis method), so tight voids cost no retries.
 * `effort` scales the walk before the first deal.
 */
export function dealSampler<Card>(unseen: Unseen<Card>, random: Random, effort = 1): () => Deal<Card> {
  const { sizes, known = [], weight, fit, stirs = STIRS_PER_CARD * unseen.cards.length } = unseen;
  const chance = seededChance(random.random(2 ** 32));
  const fraction = fractionsFrom(chance);
  const cards = chance.shuffle(unseen.cards);
  const count = cards.length;
  const room = sizes.map((size, hand) => size - (known[hand]?.length ?? 0));
  if (sum(room) > count || room.some((places) => places < 0))
    throw new RangeError(`Can't fill hands of ${sizes.join(', ')} with ${count} unseen cards`);

  // The stock is the last pile. A place is a position in a pile that holds an unknown card.
  const stock = sizes.length;
  const piles = range(stock + 1).map((pile) => [...(known[pile] ?? [])]);
  const places = [...room, count - sum(room)].flatMap((size, pile) => {
    const held = at(piles, pile);
    const weights = cards.map((card) => Math.max(NEVER, weight && pile < stock ? weight(pile, card) : 1));
    return range(size).map((index) => ({ pile, held, weights, index: held.length + index, card: 0 }));
  });
  type Place = (typeof places)[number];

  function put(place: Place, card: number): void {
    place.card = card;
    place.held[place.index] = cards[card] as Card;
  }

  const weightOf = ({ weights }: Place, card: number): number => weights[card] ?? NEVER;
  const fitOf = (pile: number): number => (fit && pile < stock ? fit(pile, at(piles, pile)) : 1);
  const anyPlace = (): Place => at(places, Math.floor(fraction() * count) % count);

  firstDeal(count, (place, card) => weightOf(at(places, place), card) > NEVER).forEach((card, place) =>
    put(at(places, place), card),
  );
  const fits = range(stock + 1).map(fitOf);

  /** Each place takes the card of the next, if chance accepts the deal that results. */
  function tryExchange(ring: readonly Place[]): void {
    const before = ring.map(({ card }) => card);
    const after = before.map((_, index) => at(before, (index + 1) % ring.length));
    let odds = 1;
    ring.forEach((place, index) => {
      odds *= weightOf(place, at(after, index)) / weightOf(place, place.card);
    });
    if (odds < Math.sqrt(NEVER)) return;

    ring.forEach((place, index) => put(place, at(after, index)));
    const newFits = ring.map(({ pile }) => fitOf(pile));
    ring.forEach(({ pile }, index) => (odds *= at(newFits, index) / at(fits, pile)));
    if (fraction() <= odds) ring.forEach(({ pile }, index) => (fits[pile] = at(newFits, index)));
    else ring.forEach((place, index) => put(place, at(before, index)));
  }

  function stir(times: number): void {
    for (let time = 0; time < times && count > 1; time++) {
      const first = anyPlace();
      const second = anyPlace();
      if (first.pile === second.pile) continue;
      const third = fraction() <= THREE_WAY_SHARE ? anyPlace() : first;
      const threeWay = third.pile !== first.pile && third.pile !== second.pile;
      tryExchange(threeWay ? [first, second, third] : [first, second]);
    }
  }

  stir(effort * WARM_UP * Math.max(stirs, count));
  return () => {
    stir(stirs);
    return {
      hands: piles.slice(0, stock).map((pile) => pile.slice()),
      stock: chance.shuffle(at(piles, stock)),
    };
  };
}
