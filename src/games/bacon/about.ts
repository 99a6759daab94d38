import type { About } from '../../engine/kit';

export const about: About = {
  id: 'bacon',
  minSeats: 2,
  maxSeats: 2,
  minutes: 25,
  judges: 0,
  maxJudges: 1,
  equipment: ['films'],
  winner: 'highest',
  // The rulebook's trophy gives way to rule 1250.2, which wants three starters.
  trophy: 'none',
};
