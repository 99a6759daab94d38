import type { About } from '../../engine/kit';

export const about: About = {
  id: 'unassociation',
  minSeats: 2,
  maxSeats: 28,
  minutes: 25,
  judges: 0,
  maxJudges: 1,
  needsPeople: true,
  equipment: ['dictionary'],
  winner: 'highest',
  trophy: 'standard',
};
