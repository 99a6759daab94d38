import type { About } from '../../engine/kit';

export const about: About = {
  id: 'mediocrity',
  minSeats: 3,
  maxSeats: 28,
  minutes: 5,
  judges: 0,
  equipment: [],
  winner: 'other',
  trophy: 'mediocre',
};
