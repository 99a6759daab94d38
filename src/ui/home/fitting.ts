import type { About } from '../../engine/kit';
import { sum } from '../../engine/lists';
import { limitsFor, ROLES } from '../../engine/roles';

/** The times that a party can say it has, in minutes. */
export const TIME_LIMITS = [5, 10, 15, 20, 30, 45, 60, 120, 180];

/** Who wants to play, and for how long. What is left out rules out nothing. */
export interface Party {
  people?: number;
  minutes?: number;
}

/** Ids of games. `recent` has the latest first. */
export interface Habits {
  favourites: readonly string[];
  recent: readonly string[];
}

export interface Fit<Game extends About> {
  game: Game;
  /** How many bots make up the numbers. */
  bots: number;
}

/** The fewest and the most people that a game seats, with its judges and audience. */
export function groupSizes(game: About): [least: number, most: number] {
  const limits = ROLES.map((role) => limitsFor(game, role));
  return [sum(limits.map(({ least }) => least)), sum(limits.map(({ most }) => most))];
}

/** The bots that so many people need for a game, or nothing if it can't seat them or bots would spoil it. */
export function botsFor(game: About, people: number | undefined): number | undefined {
  if (people === undefined) return 0;
  const [least, most] = groupSizes(game);
  if (people > most || (people < least && game.needsPeople)) return undefined;
  return Math.max(0, least - people);
}

/** Favourites, then recent games, then those that need no bots. Games that rank alike keep their order. */
export function fittingGames<Game extends About>(
  games: readonly Game[],
  { people, minutes = Infinity }: Party,
  { favourites, recent }: Habits,
): Fit<Game>[] {
  const ranks = ({ game: { id }, bots }: Fit<Game>): number[] => [
    favourites.includes(id) ? 0 : 1,
    recent.includes(id) ? recent.indexOf(id) : recent.length,
    bots > 0 ? 1 : 0,
  ];
  return games
    .flatMap((game) => {
      const bots = botsFor(game, people);
      return bots === undefined || game.minutes > minutes ? [] : [{ game, bots }];
    })
    .sort((first, second) => {
      const others = ranks(second);
      return (
        ranks(first)
          .map((rank, place) => rank - (others[place] ?? 0))
          .find(Boolean) ?? 0
      );
    });
}

/** For when nothing fits: the least of the time limits in which so many people can play something, if any. */
export function timeNeeded(games: readonly About[], people: number | undefined): number | undefined {
  const playable = games.filter((game) => botsFor(game, people) !== undefined);
  return TIME_LIMITS.find((limit) => playable.some(({ minutes }) => minutes <= limit));
}
