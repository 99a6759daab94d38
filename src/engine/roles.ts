import type { About } from './kit';

/** In the order in which they are seated. Only players have scores that count, and only they can win. */
export const ROLES = ['player', 'judge', 'audience'] as const;
export type Role = (typeof ROLES)[number];

export function limitsFor(about: About, role: Role): { least: number; most: number } {
  if (role === 'player') return { least: about.minSeats, most: about.maxSeats };
  const [least = 0, most = least] =
    role === 'judge' ? [about.judges, about.maxJudges] : [about.audience, about.maxAudience];
  return { least, most };
}

/** The roles by seat at a table with these numbers, and the least of any that is not given. */
export function rolesFor(about: About, counts: Partial<Record<Role, number>>): Role[] {
  return ROLES.flatMap((role) => Array<Role>(counts[role] ?? limitsFor(about, role).least).fill(role));
}

export function countOf(roles: readonly Role[], role: Role): number {
  return roles.filter((other) => other === role).length;
}

export function allowsCount(about: About, role: Role, count: number): boolean {
  const { least, most } = limitsFor(about, role);
  return Number.isInteger(count) && count >= least && count <= most;
}
