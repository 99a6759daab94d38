import type { State } from './shapes';

export function census(state: State): { held: string[]; deck: string[] } {
  const { people, deck, burned, looseEnds, aside, interruptions } = state;
  const pending = aside?.status === 'pending' && aside.card ? [aside.card] : [];
  const offered = interruptions.flatMap(({ card, held }) => (held ? [card] : []));
  return {
    held: [...people.flatMap(({ hand }) => hand), ...deck, ...burned, ...looseEnds, ...pending, ...offered],
    deck: state.elements,
  };
}
