import type { About } from '../../engine/kit';

export const about: About = {
  id: 'double-crash',
  minSeats: 2,
  maxSeats: 2,
  minutes: 15,
  judges: 0,
  equipment: ['dictionary'],
  winner: 'other',
  trophy: 'none',
};
