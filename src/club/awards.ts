// FairPlay Awards that referees give: Ackanomic rule 1250.1 XIII.
import { weekOf } from '../engine/calendar';
import { oldestFirst, type ClubMatch } from './match';

export const SWINGPOINTS_PER_AWARD = 2;

export type Award = NonNullable<ClubMatch['awards']>[number];

export const isExhibition = ({ stakes }: ClubMatch): boolean => (stakes?.occasion ?? 'regular') !== 'regular';

/** An award holds from the moment that it is given, whether or not its match is ever finished. */
function awardsIn(match: ClubMatch): Award[] {
  return isExhibition(match) || match.verdict.status === 'broken' ? [] : (match.awards ?? []);
}

/** Whether the device with this key has yet to give its one award of the calendar week that holds `time`. */
export function mayGiveAward(matches: readonly ClubMatch[], key: string, time: number): boolean {
  return !matches.flatMap(awardsIn).some(({ by, at }) => by === key && weekOf(at) === weekOf(time));
}

/** Every award in the order given. Only a giver's first in each week `stands`. */
export function judgeAwards(
  matches: readonly ClubMatch[],
): (Award & { match: ClubMatch; stands: boolean })[] {
  const spent = new Set<string>();
  return oldestFirst(matches)
    .flatMap((match) => awardsIn(match).map((award) => ({ ...award, match })))
    .sort((first, second) => first.at - second.at)
    .map((award) => {
      const allowance = `${award.by} ${weekOf(award.at)}`;
      const stands = !spent.has(allowance);
      spent.add(allowance);
      return { ...award, stands };
    });
}
