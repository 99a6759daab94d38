import { figure } from '../../../equipment/text/pt/grammar';
import type * as english from '../en/gains';

export const gainsText: typeof english.gainsText = {
  label: 'Pontos desta rodada',
  gain: (points) => (points > 0 ? `+${figure(points)}` : `−${figure(Math.abs(points))}`),
};
