import type { About } from '../../engine/kit';

export const about: About = {
  id: 'single-capture-go',
  minSeats: 3,
  maxSeats: 12,
  minutes: 10,
  judges: 0,
  equipment: [],
  winner: 'other',
  trophy: 'standard',
};
