import type { About } from '../../engine/kit';

export const about: About = {
  id: 'fictionary',
  minSeats: 5,
  maxSeats: 28,
  minutes: 45,
  judges: 0,
  needsPeople: true,
  equipment: ['dictionary'],
  winner: 'highest',
  trophy: 'standard',
};
