import type { Seat } from '../../../engine/game';
import { sum } from '../../../engine/lists';
import { centresOf, type Position } from '../position';
import { POWERS, type Power } from '../provinces';
import type { View } from '../shapes';

export interface Standing {
  power: Power;
  /** None for a power that is in civil disorder, or still to be taken. */
  seat: Seat | undefined;
  centres: number;
  units: number;
  eliminated: boolean;
}

export function standingsOf({ powers }: View, position: Position): Standing[] {
  const pieces = [...position.units, ...position.dislodged];
  return POWERS.map((power) => {
    const centres = centresOf(position, power).length;
    const units = pieces.filter((unit) => unit.power === power).length;
    const seat = powers.includes(power) ? powers.indexOf(power) : undefined;
    return { power, seat, centres, units, eliminated: centres + units === 0 };
  });
}

export const centresHeld = (position: Position, group: readonly Power[]): number =>
  sum(group.map((power) => centresOf(position, power).length));

export interface Claim {
  group: Power[];
  /** The members that have claimed it. */
  agreed: Power[];
}

/** Each group that anyone claims a shared win for. */
export function claimsIn({ claims, powers }: View): Claim[] {
  const byGroup = new Map<string, Claim>();
  claims.forEach((members, seat) => {
    const claimant = powers[seat];
    if (members.length === 0 || !claimant) return;
    const group = POWERS.filter((power) => members.includes(power));
    byGroup.set(group.join(), { group, agreed: [...(byGroup.get(group.join())?.agreed ?? []), claimant] });
  });
  return [...byGroup.values()];
}
