import type { About } from '../../engine/kit';

export const about: About = {
  id: 'spades',
  minSeats: 4,
  maxSeats: 4,
  minutes: 45,
  judges: 0,
  equipment: ['standard-deck'],
  winner: 'highest',
  trophy: 'none',
  teams: 2,
};
