import type { About } from '../../engine/kit';
import { sum } from '../../engine/lists';
import { limitsFor, ROLES, rolesFor } from '../../engine/roles';
import { shelf } from '../../games/shelf';
import { fittingGames, type Fit, type Habits } from '../home/fitting';
import { gameName, language } from '../text/chosen';

export interface Offer extends Fit<About> {
  /** How many would find no seat. */
  watching: number;
  /** How many more people it takes, where bots would only be stand-ins. */
  lacking: number;
}

function misfit(game: About, people: number): Offer {
  const seats = sum(ROLES.map((role) => limitsFor(game, role).most));
  const lacking = Math.max(0, rolesFor(game, {}).length - people);
  return { game, bots: 0, watching: Math.max(0, people - seats), lacking };
}

/** Every game but the present one. Of those that don't fit, the nearest misses come first. */
export function offersFor(
  people: number,
  present: string,
  habits: Habits,
): Record<'fitting' | 'others', Offer[]> {
  const games = shelf
    .filter(({ id }) => id !== present)
    .sort((first, second) => gameName(first.id).localeCompare(gameName(second.id), language));
  // A screen that nobody has joined yet can't tell how many will come.
  const fits = fittingGames(games, { people: people || undefined }, habits);
  const others = games
    .filter((game) => !fits.some((fit) => fit.game === game))
    .map((game) => misfit(game, people))
    .sort((first, second) => first.watching + first.lacking - second.watching - second.lacking);
  return { fitting: fits.map((fit) => ({ ...fit, watching: 0, lacking: 0 })), others };
}
