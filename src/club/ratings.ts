import { ordinal, rate, rating, type Rating } from 'openskill';
import type { Member } from './people';
import type { Contest, Placing } from './placings';

/** Puts OpenSkill's cautious estimate on the familiar scale where a newcomer has 1000. */
const SCALE = { alpha: 20, target: 1000 };

/** The sides that a person was on. Bots are not rated, so beating them earns nothing. */
function sidesOf(placings: Placing[]): Placing[][] {
  const sides = new Set(placings.flatMap(({ member, side }) => (member ? [side] : [])));
  return [...sides].map((side) => placings.filter((placing) => placing.side === side));
}

/** For each person who has played against another. */
export function ratingsAfter(contests: readonly Contest[]): Map<Member, number> {
  const ratings = new Map<Member, Rating>();
  for (const { placings } of contests) {
    const sides = sidesOf(placings);
    const rank = sides.map((side) => Math.min(...side.map(({ behind }) => behind)));
    // A story that nobody won says nothing of skill, and nor does a table of one person.
    if (new Set(rank).size < 2) continue;
    const before = sides.map((side) => side.map(({ member }) => (member && ratings.get(member)) ?? rating()));
    const after = rate(before, { rank }).flat();
    sides.flat().forEach(({ member }, index) => {
      const updated = after[index];
      if (member && updated) ratings.set(member, updated);
    });
  }
  return new Map([...ratings].map(([member, skill]) => [member, Math.round(ordinal(skill, SCALE))]));
}
