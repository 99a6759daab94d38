import type { About } from '../../engine/kit';
import { allowsGroup, rolesFor } from '../../engine/roles';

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

/** The bots that so many people need for a game, or nothing if it can't seat them or bots would spoil it. */
export function botsFor(game: About, people: number | undefined): number | undefined {
  if (people === undefined || allowsGroup(game, people)) return 0;
  const lacking = rolesFor(game, {}).length - people;
  return lacking > 0 && !game.needsPeople ? lacking : undefined;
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

/** For when nothing fits: the least time in which so many people can play something, if they can at all. */
export function quickestFor(games: readonly About[], people: number | undefined): number | undefined {
  const lengths = games.filter((game) => botsFor(game, people) !== undefined).map(({ minutes }) => minutes);
  return lengths.length > 0 ? Math.min(...lengths) : undefined;
}
