import { DECK } from '../../equipment/cards';
import type { State } from './shapes';

export function census({ hands, played }: State): { held: string[]; deck: string[] } {
  return { held: [...hands.flat(), ...played], deck: [...DECK] };
}
