import type { About } from '../../engine/kit';

export const about: About = {
  id: 'ghost',
  minSeats: 2,
  maxSeats: 28,
  minutes: 5,
  judges: 0,
  equipment: ['dictionary'],
  winner: 'other',
  trophy: 'standard',
  noSecrets: true,
};
