import type { About } from '../../engine/kit';

export const about: About = {
  id: 'diplomacy',
  minSeats: 2,
  maxSeats: 7,
  minutes: 180,
  judges: 0,
  equipment: [],
  winner: 'highest',
  trophy: 'knife',
};
