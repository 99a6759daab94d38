// The ways of picking that the hard bot looks for in a rival.
import type { Seat } from '../../engine/game';
import { at, range, sum } from '../../engine/lists';
import { blend, evenOdds, likelyHabits, type Odds, oddsFrom } from '../../equipment/search/odds';
import type { Chooser } from '../../equipment/search/simultaneous';
import { lowestPick } from './numbers';
import type { View } from './shapes';
import { LAPS, lapsIn, lastLaps } from './weighing';

/** The laps of somebody who plays to the score, taken over a whole match. */
const SENSIBLE_LAPS = [0.5, 0.15, 0.27, 0.04, 0.02, 0.02];
/** The odds on: no habit, playing to the score, any laps, and always the same laps. */
const PRIOR = { none: 3, sensible: 8, any: 1, same: 0.5 };
/** How often a player strays from a habit without giving it up. */
const SLIP = 0.05;

/**
 * For each recent round, which laps the seat may have taken. Only the two lowest picks of a round are remembered,
 * so mostly all that is known is that its pick was higher.
 */
function sightings(view: View, seat: Seat): ((laps: number) => boolean)[] {
  const size = view.ring.length;
  return view.recent.flatMap(({ players, lowest, next }, round) => {
    const ago = view.recent.length - round;
    const shown = [lowest, next].find((pick) => pick?.seat === seat);
    const known = shown ? lapsIn(shown.number, players) : ago === 1 ? lastLaps(view, seat) : undefined;
    if (known !== undefined) return (laps: number) => laps === known;
    if (!next || players !== size) return [];
    const least = (view.ring.indexOf(seat) + ago * (size - 1)) % size || size;
    return (laps: number) => least + laps * size > next.number;
  });
}

/** Whether the seat has just taken the same laps twice, and more of them than is usual. */
export function sitsHigh(view: View, seat: Seat): boolean {
  const last = lastLaps(view, seat) ?? 0;
  return last >= LAPS && (sightings(view, seat).at(-2)?.(last) ?? false);
}

/** The picks that a rival is thought to choose among: the usual laps, and their last if that was more. */
export function rivalPicks(view: View, seat: Seat): number[] {
  const laps = new Set([...range(LAPS), lastLaps(view, seat) ?? 0]);
  return [...laps].map((count) => lowestPick(view, seat) + count * view.ring.length);
}

/** The odds on each of their picks in later rounds, whose scores are not known. */
export const usualOdds = (count: number): Odds => range(count).map((laps) => SENSIBLE_LAPS[laps] ?? 0);

/** `sensible` is the rule of thumb's odds on each of their picks now. */
export function readRival(view: View, seat: Seat, sensible: Odds): Chooser & { later: Odds } {
  const laps = rivalPicks(view, seat).map((number) => lapsIn(number, view.ring.length));
  const usual = usualOdds(laps.length);
  const patterns = [evenOdds(laps.length), ...laps.map((own) => laps.map((other) => Number(other === own)))];
  const evidence = sightings(view, seat).map((fits) =>
    [usual, usual, ...patterns].map(
      (odds) => (1 - SLIP) * sum(odds.filter((_, index) => fits(at(laps, index)))) + SLIP / laps.length,
    ),
  );
  const prior = oddsFrom([PRIOR.none, PRIOR.sensible, PRIOR.any, ...laps.map(() => PRIOR.same)]);
  const habits = likelyHabits(prior, evidence);
  return {
    habit: blend([sensible, ...patterns], habits.slice(1)),
    trust: 1 - at(habits, 0),
    later: blend([usual, usual, ...patterns], habits),
  };
}
