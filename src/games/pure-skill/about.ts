import type { About } from '../../engine/kit';

export const about: About = {
  id: 'pure-skill',
  minSeats: 3,
  maxSeats: 3,
  minutes: 5,
  judges: 0,
  equipment: ['standard-deck'],
  winner: 'highest',
  trophy: 'standard',
};
