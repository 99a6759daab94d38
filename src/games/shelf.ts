import type { About } from '../engine/kit';

const abouts = import.meta.glob<About>('./*/about.ts', { eager: true, import: 'about' });

/** Every game, found by its folder. With its name and blurb, this is all that loads before a game is chosen. */
export const shelf: About[] = Object.values(abouts);

export function findGame(id: string): About | undefined {
  return shelf.find((game) => game.id === id);
}
