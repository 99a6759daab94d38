import { cardsIn } from './options';
import type { State } from './shapes';

export function census({ players, stock, discards, pack, packs }: State): { held: string[]; deck: string[] } {
  return {
    held: [...players.flatMap(({ hand }) => hand), ...stock, ...discards],
    deck: cardsIn(pack, packs),
  };
}
