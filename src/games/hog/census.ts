import { deckOf } from './hand';
import type { State } from './shapes';

export function census({ traders, goods }: State): { held: string[]; deck: string[] } {
  return { held: traders.flatMap(({ hand }) => hand), deck: deckOf(goods) };
}
