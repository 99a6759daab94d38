import type { Seat, Viewer } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Passage, State, View } from './shapes';

/** The Bards who could still interrupt a win, and have not had their say. */
export function undecidedIn({ order, people, decided }: State): Seat[] {
  return order.filter((seat) => at(people, seat).hand.length > 0 && !decided.includes(seat));
}

const copyOf = (passage: Passage): Passage => ({
  ...passage,
  ties: [...passage.ties],
  cut: passage.cut && { ...passage.cut },
});

export function view(state: State, seat: Viewer): View {
  const { phase, barkeep, benches, turn, room, sleeper, winner } = state;
  return {
    phase,
    barkeep,
    benches,
    turn,
    room,
    sleeper,
    winner,
    seat,
    order: [...state.order],
    tale: state.tale.map(copyOf),
    aside: state.aside && copyOf(state.aside),
    looseEnds: [...state.looseEnds],
    interruptions: state.interruptions.map((made) => ({ ...made })),
    news: state.news.map((item) => ({ ...item })),
    hand: seat === null ? [] : [...(state.people[seat]?.hand ?? [])],
    people: state.people.map(({ status, ales, naps, away, newcomer, hand }) => ({
      status,
      ales,
      naps,
      away,
      newcomer,
      cards: hand.length,
    })),
    deck: state.deck.length,
    burned: state.burned.length,
    elements: state.elements.length,
    undecided: phase === 'lastOrders' ? undecidedIn(state) : [],
  };
}
