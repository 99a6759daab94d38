import { figure } from '../../../equipment/text/de/grammar';
import type * as english from '../en/gains';

export const gainsText: typeof english.gainsText = {
  label: 'Punkte dieser Runde',
  gain: (points) => (points > 0 ? `+${figure(points)}` : `−${figure(Math.abs(points))}`),
};
