import type { About } from '../../engine/kit';

export const about: About = {
  id: 'role-playing',
  minSeats: 2,
  maxSeats: 28,
  minutes: 120,
  judges: 1,
  maxJudges: 4,
  needsPeople: true,
  equipment: ['dice'],
  winner: 'other',
  trophy: 'standard',
};
