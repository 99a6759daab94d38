// Favourites and recent games are among the preferences, so `preferences.values` serves as `Habits`.
import { preferences } from '../app/preferences.svelte';

const MOST_RECENT = 4;

export function toggleFavourite(game: string): void {
  const { favourites } = preferences.values;
  const others = favourites.filter((id) => id !== game);
  preferences.change({ favourites: favourites.includes(game) ? others : [...others, game] });
}

export function notePlayed(game: string): void {
  const { recent } = preferences.values;
  if (recent[0] === game) return;
  preferences.change({ recent: [game, ...recent.filter((id) => id !== game)].slice(0, MOST_RECENT) });
}
