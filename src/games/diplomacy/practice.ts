import type { Practice } from '../../engine/lesson';
import { FIRST_YEAR } from './position';
import type { Diplomacy } from './shapes';

export const practice = {
  options: { press: 'none', endYear: '1903' },
  cues: {
    winter: ({ position: { phase } }) => phase.kind === 'adjustment',
    orders: ({ position: { phase } }) => phase.kind === 'movement',
    fall: ({ position: { phase } }) => phase.kind === 'movement' && phase.season === 'fall',
    support: ({ position: { phase } }) => phase.kind === 'movement',
  },
  enough: ({ position }) => position.phase.year > FIRST_YEAR,
} satisfies Practice<Diplomacy>;
