import type { About } from '../../engine/kit';

export const about: About = {
  id: 'lantern',
  minSeats: 2,
  maxSeats: 28,
  minutes: 45,
  judges: 1,
  needsPeople: true,
  equipment: ['own-deck'],
  winner: 'other',
  trophy: 'standard',
  wager: 'ante',
  duelSeats: 2,
};
