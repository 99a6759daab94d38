import type { About } from '../../engine/kit';

export const about: About = {
  id: 'hearts',
  minSeats: 4,
  maxSeats: 4,
  minutes: 40,
  judges: 0,
  equipment: ['standard-deck'],
  winner: 'lowest',
  trophy: 'standard',
  wager: 'prize',
};
