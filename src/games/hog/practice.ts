import type { Practice } from '../../engine/lesson';
import { isHog } from './hand';
import type { Hog } from './shapes';

export const practice = {
  options: { target: 30 },
  cues: {
    hog: ({ hand }) => isHog(hand),
    offer: ({ phase }) => phase === 'trading',
    accept: ({ offers }, me) => offers.some((offer, seat) => offer !== null && seat !== me),
    collect: ({ lastSwap }) => lastSwap !== null,
  },
  enough: ({ sheet }) => sheet.length > 0,
} satisfies Practice<Hog>;
