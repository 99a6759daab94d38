// What the catalogues of every language work out alike.
import { isAsked } from './legal';
import type { Phase, View } from './shapes';

/** What the status line tells a seat to do. */
export type Errand = Phase | 'pickCard' | 'listen' | 'lieInWait' | 'under';

export function errandOf(view: View): Errand {
  if (isAsked(view)) return view.phase === 'turn' && view.hand.length > 0 ? 'pickCard' : view.phase;
  if (view.seat === view.barkeep) return 'listen';
  return view.order.includes(view.seat ?? -1) ? 'lieInWait' : 'under';
}

/** The rules and the log know a built-in card by its English name. A card that a player wrote stays as written. */
export function cardNamer(names: Record<string, string>): (card: string) => string {
  const known = new Map(Object.entries(names));
  return (card) => known.get(card) ?? card;
}
