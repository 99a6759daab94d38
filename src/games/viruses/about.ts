import type { About } from '../../engine/kit';

export const about: About = {
  id: 'viruses',
  minSeats: 2,
  maxSeats: 20,
  minutes: 15,
  judges: 0,
  equipment: [],
  winner: 'highest',
  trophy: 'standard',
};
