import type { Seat } from '../../engine/game';
import { bothTimedOut, hitPlace, tentativeWinner } from './crashes';
import type { Fault, View } from './shapes';

/** A language's words for each way in which a game can end. */
export interface Endings {
  faults: Record<Fault, (name: string) => string>;
  challengedWins: (name: string) => string;
  drawn: string;
  found: (name: string, round: number) => string;
  firedFirst: (name: string) => string;
  placedHigher: (name: string) => string;
}

export function describeEnding(view: View, nameOf: (seat: Seat) => string, endings: Endings): string {
  if (view.challenged !== null && bothTimedOut(view)) return endings.challengedWins(nameOf(view.challenged));
  const blamed = view.sides.flatMap(({ fault }, seat) => (fault ? endings.faults[fault](nameOf(seat)) : []));
  if (blamed.length > 0) return blamed.join(' ');
  const winner = tentativeWinner(view);
  if (winner === null) return endings.drawn;
  const places = view.sides.map(hitPlace);
  if (places.includes(Infinity)) return endings.found(nameOf(winner), view.round);
  return (places[0] === places[1] ? endings.firedFirst : endings.placedHigher)(nameOf(winner));
}
