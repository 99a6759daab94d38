import type { About } from '../../engine/kit';

export const about: About = {
  id: 'hackers',
  minSeats: 3,
  maxSeats: 4,
  minutes: 15,
  judges: 0,
  equipment: ['own-deck'],
  winner: 'highest',
  trophy: 'standard',
  winnerStarts: true,
};
