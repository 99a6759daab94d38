import type { Practice } from '../../engine/lesson';
import { groupsOn } from './groups';
import type { CaptureGo } from './shapes';

export const practice = {
  cues: {
    place: ({ played }) => played === 0,
    danger: ({ board }, me) =>
      groupsOn(board).some(({ seat, liberties }) => seat === me && liberties.length === 1),
    capture: ({ board }, me) =>
      groupsOn(board).some(({ seat, liberties }) => seat !== me && liberties.length === 1),
    doomed: ({ alive, seats }) => alive.length < seats,
    collision: ({ recent }) => recent.at(-1)?.placings.some(({ seats }) => seats.length > 1) ?? false,
    group: ({ played }) => played > 0,
  },
} satisfies Practice<CaptureGo>;
