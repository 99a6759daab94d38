import type { About } from '../engine/kit';
import { counts, hasWon, oldestFirst, type ClubMatch } from './match';
import type { Member, People } from './people';

/** How one seat did in a match. */
export interface Placing {
  /** Nobody, for a bot. */
  member: Member | undefined;
  /** Partners share a side. Everyone else has their own. */
  side: number;
  /** How many seats did better. */
  behind: number;
  won: boolean;
}

export interface Contest {
  match: ClubMatch;
  placings: Placing[];
}

/** Gives nothing for a game that this version does not have. */
export type FindGame = (id: string) => Pick<About, 'winner' | 'teams'> | undefined;

const DIRECTION = { highest: 1, lowest: -1, other: 0 };

/** Winners come first and leavers last. Between them, scores decide in a game that is won on them. */
function placingsIn(match: ClubMatch, people: People, about: ReturnType<FindGame>): Placing[] {
  const seats = match.players.flatMap(({ role = 'player', left }, seat) => {
    if (role !== 'player') return [];
    const won = hasWon(match, seat);
    const tier = won ? 2 : left ? 0 : 1;
    const merit = tier === 1 ? DIRECTION[about?.winner ?? 'other'] * (match.scores[seat] ?? 0) : 0;
    return [{ member: people.at(match, seat), side: seat % (about?.teams ?? Infinity), won, tier, merit }];
  });
  const placings = seats.map(({ member, side, won, tier, merit }) => ({
    member,
    side,
    won,
    behind: seats.filter((other) => (other.tier - tier || other.merit - merit) > 0).length,
  }));
  // Two merged profiles may have met. Their person then has the better of the two results.
  placings.sort((first, second) => first.behind - second.behind);
  return placings.filter(
    ({ member }, index) => !member || placings.findIndex((own) => own.member === member) === index,
  );
}

/** The matches that count, in the order in which they ended. */
export function contestsOf(matches: readonly ClubMatch[], people: People, findGame: FindGame): Contest[] {
  return oldestFirst(matches.filter(counts)).map((match) => ({
    match,
    placings: placingsIn(match, people, findGame(match.game)),
  }));
}

export function gamesIn(contests: readonly Contest[]): string[] {
  return [...new Set(contests.map(({ match }) => match.game))];
}

export function ofGame(contests: readonly Contest[], game: string): Contest[] {
  return contests.filter(({ match }) => match.game === game);
}
