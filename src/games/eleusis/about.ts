import type { About } from '../../engine/kit';

export const about: About = {
  id: 'eleusis',
  minSeats: 4,
  maxSeats: 8,
  minutes: 60,
  judges: 0,
  equipment: ['eleusis-deck', 'standard-deck'],
  winner: 'highest',
  trophy: 'handbook',
};
