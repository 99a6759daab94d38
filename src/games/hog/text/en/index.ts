import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import { counted, list } from '../../../../equipment/text/en/grammar';
import { isHog } from '../../hand';
import {
  HAND_SIZE,
  type Hog,
  type HogEvent,
  type Item,
  type Lot,
  type Move,
  type Round,
  type Swap,
  type Trade,
  type View,
} from '../../shapes';
import { numbers, partnerIn } from '../phrasing';
import { rules } from './rules';

type NameOf = (seat: Seat) => string;

const items: Record<Item, { one: string; many: string }> = {
  apple: { one: 'apple', many: 'apples' },
  corn: { one: 'corn', many: 'corn' },
  carrot: { one: 'carrot', many: 'carrots' },
  plum: { one: 'plum', many: 'plums' },
  acorn: { one: 'acorn', many: 'acorns' },
  pear: { one: 'pear', many: 'pears' },
  turnip: { one: 'turnip', many: 'turnips' },
  mushroom: { one: 'mushroom', many: 'mushrooms' },
};

const lot = ({ item, count }: Lot): string => counted(count, items[item].one, items[item].many);
const cards = (count: number): string => counted(count, 'card');

function ask({ hand, offered }: View): string {
  if (isHog(hand)) return 'You have all nine: call hog!';
  return offered ? 'Your offer is up. Keep trading' : 'Pick a pile to trade from';
}

function trade({ type, seat, partner, count }: Trade, nameOf: NameOf): string {
  return type === 'traded'
    ? `${nameOf(seat)} and ${nameOf(partner)} swap ${cards(count)}.`
    : `${nameOf(partner)} has no ${count} alike to give ${nameOf(seat)}.`;
}

function swap({ partner, count, got }: Swap, nameOf: NameOf): string {
  return `${nameOf(partner)} gave you ${lot({ item: got, count })}.`;
}

function headline({ hog }: Pick<Round, 'hog'>, nameOf: NameOf): string {
  return hog ? `${nameOf(hog.seat)} hogs the ${items[hog.item].many}!` : 'Time ran out for everyone.';
}

function announce(event: HogEvent, nameOf: NameOf): string {
  switch (event.type) {
    case 'dealt':
      return `Round ${event.round} is dealt, and trading is open.`;
    case 'offered':
      return `${nameOf(event.seat)} offers ${cards(event.count)}.`;
    case 'traded':
    case 'missed':
      return trade(event, nameOf);
    case 'swapped':
      return swap(event, nameOf);
    case 'scored':
      return `${headline(event, nameOf)} ${list(event.points.map((points, seat) => `${nameOf(seat)} gets ${points}`))}.`;
  }
}

function advise(move: Move, view: View, nameOf: NameOf): string {
  if (move.type === 'hog') return 'Call hog!';
  if (move.type === 'wait') return 'Wait for a better offer.';
  if (move.type === 'offer') return `Offer ${lot(move)}.`;
  return `Trade ${lot(move)} with ${nameOf(partnerIn(move, view))}.`;
}

const game: GameText<Hog> = {
  ask,
  announce,
  advise,
  refusals: {
    badTrade: () => 'Name one to four cards of an item, as in /offer 3 corn.',
    cardNumbers: () => 'Give the numbers of one to four different cards, as in /b 345.',
    mixedCards: () => 'The cards of a trade must all be of one item.',
    notHeld: (count) =>
      count === '1' ? 'You hold none of that item.' : `You don’t hold ${count || 'enough'} of that item.`,
    offerGone: () => 'Too late: that offer has been taken or changed.',
    ownOffer: () => 'You can’t trade with yourself.',
    wrongCount: (count) => `That offer needs exactly ${count || 'as many'} in return.`,
    noOffer: () => 'That player has no offer up.',
    notAway: () => 'That player is here, so you can only take their offer.',
    unknownTrader: () => 'No single player has that name.',
    notTrading: () => 'You can’t trade just now.',
    falseHog: () => 'You need all nine of one item to call hog.',
    pickFirst: () => 'Pick one of your piles first.',
  },
  options: { target: { label: 'Points to win' } },
  commands: [
    { example: '/b 345', meaning: 'Offer your cards 3, 4 and 5 to anyone' },
    { example: '/b 345 Ann', meaning: 'Trade them for Ann’s offer, or with Ann if she is away' },
    { example: '/offer 3 corn', meaning: 'Make an offer by the item’s name' },
    { example: '/hog', meaning: 'Call hog. The word alone will do' },
    { example: '/wait', meaning: 'Do nothing, and pass a shared device on' },
  ],
  holdings: { hand: { label: 'Hand', name: (item: Item) => items[item].one } },
  leaving: 'Your cards stay in play, and anyone may trade with them. You can’t win unless you come back.',
  rules,
};

const board = {
  trade,
  swap,
  headline,
  market: 'The players and their offers',
  hand: 'Your cards',
  goods: 'This round’s items',
  you: 'You',
  away: 'Away',
  left: 'Left',
  offers: (count: number): string => `Offers ${cards(count)}`,
  noOffer: 'No offer',
  pile: (held: Lot, value: number): string => `${lot(held)}, worth ${value}`,
  worth: (item: Item, value: number): string => `${items[item].many}, worth ${value}`,
  goal: ({ item, count }: Lot): string => `${count} of ${lot({ item, count: HAND_SIZE })}`,
  numbers,
  onOffer: (count: number): string => `${count} up`,
  gained: (count: number): string => `+${count}`,
  offer: 'Offer',
  offerLot: (offered: Lot): string => `Offer ${lot(offered)}`,
  swapVerb: 'Swap',
  swapLot: (given: Lot, name: string): string => `Swap ${lot(given)} with ${name}`,
  wait: 'Wait',
  hog: 'Hog!',
  scores: 'Scores',
  thisRound: 'This round’s points, and the totals',
  opening: (round: number, target: number): string => `Round ${round}. First to ${target} wins.`,
  nextDeal: 'The next round is being dealt.',
  tie: 'The lead is tied, so there is another round.',
};

export const text = { ...game, board };
export type HogText = typeof text;
export type BoardWords = typeof board;
