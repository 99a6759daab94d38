import type { Seat } from '../../engine/game';
import type { News, Reason, State } from './shapes';

/** Adds to the news of this step, which is announced when the step is settled. */
export function tellAll(
  state: State,
  type: News['type'],
  seat: Seat,
  card: string | null = null,
  reason: Reason | null = null,
): void {
  state.news.push({ type, seat, card, reason });
}
