import type { Member } from './people';
import type { Contest } from './placings';
import { ratingsAfter } from './ratings';

export interface Form {
  member: Member;
  played: number;
  wins: number;
  /** Wins in a row, up to their latest match. */
  streak: number;
  bestStreak: number;
  rating: number | undefined;
}

/** Everyone who played in these contests: the best rated first, and then those with most wins. */
export function leagueTable(contests: readonly Contest[]): Form[] {
  const ratings = ratingsAfter(contests);
  const forms = new Map<Member, Form>();
  for (const { member, won } of contests.flatMap(({ placings }) => placings)) {
    if (!member) continue;
    const { played = 0, wins = 0, streak: before = 0, bestStreak = 0 } = forms.get(member) ?? {};
    const streak = won ? before + 1 : 0;
    forms.set(member, {
      member,
      played: played + 1,
      wins: wins + Number(won),
      streak,
      bestStreak: Math.max(bestStreak, streak),
      rating: ratings.get(member),
    });
  }
  return [...forms.values()].sort(
    (first, second) => (second.rating ?? 0) - (first.rating ?? 0) || second.wins - first.wins,
  );
}

/** How often one person finished ahead of a rival, level with them, and behind them. */
export interface Rivalry {
  rival: Member;
  ahead: number;
  level: number;
  behind: number;
}

/** The most often met first. A match as partners is no meeting. */
export function rivalriesOf(member: Member, contests: readonly Contest[]): Rivalry[] {
  const rivalries = new Map<Member, Rivalry>();
  for (const { placings } of contests) {
    const own = placings.find((placing) => placing.member === member);
    if (!own) continue;
    for (const { member: rival, side, behind } of placings) {
      if (!rival || side === own.side) continue;
      const rivalry = rivalries.get(rival) ?? { rival, ahead: 0, level: 0, behind: 0 };
      rivalry[own.behind < behind ? 'ahead' : own.behind > behind ? 'behind' : 'level']++;
      rivalries.set(rival, rivalry);
    }
  }
  const meetings = ({ ahead, level, behind }: Rivalry): number => ahead + level + behind;
  return [...rivalries.values()].sort((first, second) => meetings(second) - meetings(first));
}
