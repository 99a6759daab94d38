import type { About } from '../../engine/kit';

export const about: About = {
  id: 'abstract-crescent',
  minSeats: 2,
  maxSeats: 100,
  minutes: 5,
  judges: 0,
  equipment: [],
  winner: 'highest',
  trophy: 'standard',
};
