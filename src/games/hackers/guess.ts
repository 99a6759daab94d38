// The whole positions that a seat's view leaves possible.
import type { Random } from '../../engine/chance';
import { at } from '../../engine/lists';
import { dealSampler } from '../../equipment/search/sampler';
import { unseenCards } from './appraisal';
import { targetsOf } from './attacks';
import { without, type Card } from './cards';
import { faceUp, othersFrom, seatOnTurn } from './seats';
import type { State, View } from './shapes';

/** A card seen taken from the SNOOP space, and not seen since, is this much likelier to be in a hand. */
const SNOOPED_WEIGHT = 10;
const STIRS = 12;

/** The DECK from the top, as far as the latest events say what went under it. */
function knownDeck(view: View): (Card | null)[] {
  const { log, deck } = view;
  const under: (Card | null)[] = [];
  for (const event of log) {
    if (event.type === 'returned') under.push(...event.cards);
    else if (event.type === 'shielded') under.push(event.card);
    else if (event.type === 'drew' && event.end === 'bottom') under.splice(-event.count);
  }
  const unseen = unseenCards(view);
  return [...Array<null>(deck).fill(null), ...under]
    .slice(under.length)
    .map((card) => (card && unseen.includes(card) ? card : null));
}

/** Face-down files are turned up, since a guess has no secrets to keep. */
export function positionSampler(view: View, random: Random): () => State {
  const deck = knownDeck(view);
  const snooped = view.log.flatMap((event) => (event.type === 'snooped' ? [event.card] : []));
  const piles = [...view.hands, ...view.files];
  const seats = view.hands.length;
  const deal = dealSampler(
    {
      cards: without(unseenCards(view), ...faceUp(deck)),
      sizes: piles.map(({ length }) => length),
      known: piles.map((pile) => faceUp(pile)),
      weight: (_, card) => (snooped.includes(card) ? SNOOPED_WEIGHT : 1),
      stirs: STIRS,
    },
    random,
  );

  return () => {
    const { hands, stock } = deal();
    const state: State = {
      ...view,
      openSource: false,
      encrypting: false,
      deck: deck.map((card) => card ?? at(stock.splice(0, 1), 0)),
      removed: stock,
      hands: hands.slice(0, seats),
      files: hands.slice(seats),
      faceDown: [],
      targets: [],
      log: [],
    };
    if (view.attacker && view.asked !== null) {
      const order = othersFrom(view, seatOnTurn(view));
      const later = order.slice(order.indexOf(view.asked) + 1);
      state.targets = [view.asked, ...targetsOf(state, view.attacker).filter((seat) => later.includes(seat))];
    }
    return state;
  };
}
