// Trophies: Ackanomic rule 1250.2.
import type { About } from '../engine/kit';
import { isExhibition } from './awards';
import { counts, oldestFirst, type ClubMatch } from './match';
import type { Member, People } from './people';
import { soleWinnerOf, wagerOn, type AboutOf } from './winnings';

export type TrophyKind = Exclude<About['trophy'], 'none'>;

export interface Trophy {
  kind: TrophyKind;
  match: ClubMatch;
  winner: Member;
}

export interface Cabinet {
  /** The trophies that are made afresh for each winner, newest first. */
  trophies: Trophy[];
  /** Each winning of the Golden Knife, newest first. Only the first still has it. */
  knife: Trophy[];
}

const FEWEST_STARTERS = 3;

const startersOf = ({ starters, players }: ClubMatch): number =>
  starters ?? players.filter(({ role = 'player' }) => role === 'player').length;

export function trophyFor(match: ClubMatch, people: People, aboutOf: AboutOf): Trophy | undefined {
  const kind = aboutOf(match.game)?.trophy ?? 'none';
  if (kind === 'none' || !counts(match) || startersOf(match) < FEWEST_STARTERS) return undefined;
  if (match.stakes?.occasion === 'internomic') return undefined;
  // The pot takes the place of a trophy, and an exhibition has no pot.
  if (wagerOn(match, 'ante', aboutOf) > 0 && !isExhibition(match)) return undefined;
  const winner = soleWinnerOf(match, people);
  return winner && { kind, match, winner };
}

export function cabinetOf(matches: readonly ClubMatch[], people: People, aboutOf: AboutOf): Cabinet {
  const won = oldestFirst(matches)
    .flatMap((match) => trophyFor(match, people, aboutOf) ?? [])
    .reverse();
  return {
    trophies: won.filter(({ kind }) => kind !== 'knife'),
    knife: won.filter(({ kind }) => kind === 'knife'),
  };
}

/** Trophies by who has them, with the fullest shelf first, and of equal ones the latest added to. */
export function shelvesOf(trophies: readonly Trophy[]): { owner: Member; trophies: Trophy[] }[] {
  const shelves = new Map<string, { owner: Member; trophies: Trophy[] }>();
  for (const trophy of trophies) {
    const shelf = shelves.get(trophy.winner.id) ?? { owner: trophy.winner, trophies: [] };
    shelf.trophies.push(trophy);
    shelves.set(trophy.winner.id, shelf);
  }
  return [...shelves.values()].sort((first, second) => second.trophies.length - first.trophies.length);
}
