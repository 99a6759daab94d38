import type { About } from '../../engine/kit';

export const about: About = {
  id: 'limerick',
  minSeats: 2,
  maxSeats: 2,
  minutes: 10,
  judges: 0,
  maxJudges: 1,
  audience: 1,
  maxAudience: 25,
  needsPeople: true,
  equipment: ['dice'],
  winner: 'highest',
  trophy: 'none',
};
