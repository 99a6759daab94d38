import type { Practice } from '../../engine/lesson';
import type { Lantern } from './shapes';

export const practice = {
  cues: {
    lastOrders: ({ phase }) => phase === 'lastOrders',
    tell: ({ phase }) => phase === 'turn',
    again: ({ phase, tale }, me) => phase === 'turn' && tale.at(-1)?.seat === me,
    interrupt: ({ phase, tale }) => phase === 'turn' && tale.length > 1,
  },
  enough: ({ tale }, me) => tale.filter(({ seat }) => seat === me).length > 2,
} satisfies Practice<Lantern>;
