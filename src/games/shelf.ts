import type { About } from '../engine/kit';
import type { AboutText } from '../engine/text';

export type ShelfGame = About & AboutText;

const abouts = import.meta.glob<About>('./*/about.ts', { eager: true, import: 'about' });
const texts = import.meta.glob<AboutText>('./*/text/en.about.ts', { eager: true, import: 'text' });

/** Every game, found by its folder. This is all that loads before a game is chosen. */
export const shelf: ShelfGame[] = Object.values(abouts).map((about) => {
  const text = texts[`./${about.id}/text/en.about.ts`];
  if (!text) throw new Error(`The game "${about.id}" has no text/en.about.ts`);
  return { ...about, ...text };
});

export function findGame(id: string): ShelfGame | undefined {
  return shelf.find((game) => game.id === id);
}

/** A stored match may be of a game that this version does not have. */
export function gameName(id: string): string {
  return findGame(id)?.name ?? id;
}
