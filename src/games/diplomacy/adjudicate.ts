// The adjudicator. It follows the preferences of the Diplomacy Adjudicator Test Cases (DATC) 2.4, whose section
// numbers the comments cite, with Szykman's rule for convoy paradoxes.
import { adjustmentOf, resolveAdjustments } from './adjustments';
import { resolveMovement } from './movement';
import type { OrdersByPower, Result } from './orders';
import type { Phase, Position } from './position';
import { CENTRES, POWERS, provinceOf } from './provinces';
import { resolveRetreats } from './retreats';

export interface Outcome {
  position: Position;
  results: Result[];
}

const IS_CENTRE = new Set(CENTRES);

function phaseAfter({ year, season, kind }: Phase): Phase {
  if (kind === 'movement') return { year, season, kind: 'retreat' };
  if (season === 'spring') return { year, season: 'fall', kind: 'movement' };
  if (season === 'fall') return { year, season: 'winter', kind: 'adjustment' };
  return { year: year + 1, season: 'spring', kind: 'movement' };
}

function withCentresTaken(position: Position): Position {
  const owners = { ...position.owners };
  for (const { power, at } of position.units)
    if (IS_CENTRE.has(provinceOf(at))) owners[provinceOf(at)] = power;
  return { ...position, owners };
}

/** Plays one phase, and stops at the next in the calendar even if nobody has a choice to make in it. */
export function playPhase(position: Position, orders: OrdersByPower): Outcome {
  const { owners } = position;
  const phase = phaseAfter(position.phase);
  if (position.phase.kind === 'movement') {
    const { units, dislodged, results } = resolveMovement(position, orders);
    return { position: { phase, units, dislodged, owners }, results };
  }
  const resolve = position.phase.kind === 'retreat' ? resolveRetreats : resolveAdjustments;
  const { units, results } = resolve(position, orders);
  const next = { phase, units, dislodged: [], owners };
  return { position: phase.season === 'winter' ? withCentresTaken(next) : next, results };
}

function isIdle(position: Position): boolean {
  const { kind } = position.phase;
  if (kind === 'retreat') return position.dislodged.length === 0;
  return kind === 'adjustment' && POWERS.every((power) => adjustmentOf(position, power) === 0);
}

/**
 * Plays one phase, and goes on to the next in which there is something to do. Illegal orders are ignored.
 * A dislodged unit with nowhere to go is disbanded at once.
 */
export function adjudicate(position: Position, orders: OrdersByPower): Outcome {
  const { position: played, results } = playPhase(position, orders);
  let next: Position = {
    ...played,
    dislodged: played.dislodged.filter(({ retreats }) => retreats.length > 0),
  };
  while (isIdle(next)) next = playPhase(next, {}).position;
  return { position: next, results };
}
