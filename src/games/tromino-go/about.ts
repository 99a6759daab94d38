import type { About } from '../../engine/kit';

export const about: About = {
  id: 'tromino-go',
  minSeats: 2,
  maxSeats: 2,
  minutes: 20,
  judges: 0,
  equipment: [],
  winner: 'highest',
  trophy: 'none',
  noSecrets: true,
};
