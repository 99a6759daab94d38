import type { About } from '../../engine/kit';

export const about: About = {
  id: 'hog',
  minSeats: 3,
  maxSeats: 8,
  minutes: 10,
  judges: 0,
  equipment: ['own-deck'],
  winner: 'highest',
  trophy: 'standard',
};
