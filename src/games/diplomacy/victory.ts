// The three ways to win: alone, by a shared claim, and by leading when the last year ends.
import type { Refusal, Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import { endYearOf } from './announcement';
import { CENTRES_TO_WIN, centresOf, FIRST_YEAR, type Position } from './position';
import { POWERS, type Power } from './provinces';
import type { Diplomacy, Ending, State, View } from './shapes';

export const centresHeld = (position: Position, group: readonly Power[]): number =>
  sum(group.map((power) => centresOf(position, power).length));

/** At the start any six powers would hold enough between them, so a claim must wait for the first count. */
const isCounted = ({ phase }: Position): boolean => phase.year > FIRST_YEAR || phase.season === 'winter';

/** The powers that have a seat and a centre. */
export const claimants = ({ powers, position }: State): Power[] =>
  POWERS.filter((power) => powers.includes(power) && centresHeld(position, [power]) > 0);

/** The seats that could be part of a shared win now. */
export function seatsThatMayClaim(state: State): Seat[] {
  const all = state.ending || !isCounted(state.position) ? [] : claimants(state);
  return centresHeld(state.position, all) >= CENTRES_TO_WIN
    ? all.map((power) => state.powers.indexOf(power))
    : [];
}

export function claimRefusal(
  view: View,
  own: Power,
  group: Power[],
): Refusal<Diplomacy['refusal']> | undefined {
  if (!isCounted(view.position)) return { code: 'claimTooSoon' };
  if (group.length === 0) return view.mayClaim ? undefined : { code: 'notNow' };
  if (!group.includes(own)) return { code: 'claimWithoutYou' };
  const present = claimants(view);
  const absent = group.find((power) => !present.includes(power));
  if (absent) return { code: 'claimAbsentPower', detail: absent };
  const held = centresHeld(view.position, group);
  return held < CENTRES_TO_WIN ? { code: 'claimTooSmall', detail: String(held) } : undefined;
}

/** A group wins once each member has claimed for that very group. */
export function sharedWin({ powers, claims }: State, group: Power[]): Ending | null {
  const agreed = group.every((power) => claims[powers.indexOf(power)]?.join() === group.join());
  return group.length > 0 && agreed ? { how: 'shared', powers: [...group] } : null;
}

/** The ending, if any, once the centres have been counted in this year's Fall. */
export function endingAfter(year: number, { position, options }: State): Ending | null {
  const most = Math.max(...POWERS.map((power) => centresHeld(position, [power])));
  const powers = POWERS.filter((power) => centresHeld(position, [power]) === most);
  if (most >= CENTRES_TO_WIN) return { how: 'solo', powers };
  return year >= endYearOf(options) ? { how: 'year', powers } : null;
}
