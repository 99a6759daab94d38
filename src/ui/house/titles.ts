import type { Shelved } from '../../session/house/shelf';
import { distinctName } from '../../session/names';

export interface Titled {
  house: Shelved;
  title: string;
}

/** Takes the games oldest first, and numbers the later of two with one name. Gives them newest first. */
export function titled(games: Shelved[]): Titled[] {
  const titles: string[] = [];
  return games
    .map((house) => {
      const title = distinctName(house.name, titles);
      titles.push(title);
      return { house, title };
    })
    .reverse();
}
