import { CARDS } from './cards';
import { faceUp } from './seats';
import type { State } from './shapes';

export function census(state: State): { held: string[]; deck: string[] } {
  const { deck, hands, files, removed, snoop, payload, benched } = state;
  return {
    held: [...deck, ...hands.flat(), ...files.flat(), ...removed, ...faceUp([snoop, payload, benched])],
    deck: [...CARDS],
  };
}
