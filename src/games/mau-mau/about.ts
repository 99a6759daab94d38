import type { About } from '../../engine/kit';

export const about: About = {
  id: 'mau-mau',
  minSeats: 2,
  maxSeats: 28,
  minutes: 10,
  judges: 0,
  equipment: ['skat-deck', 'standard-deck'],
  // A seat's score is the number of cards that it holds.
  winner: 'lowest',
  trophy: 'standard',
};
