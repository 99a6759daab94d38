// The ledger of points, A$ and FairPlay Awards: Ackanomic rule 1250.1, IV and XIII.
import { judgeAwards } from './awards';
import { monthOf } from '../engine/calendar';
import { oldestFirst, timeOf, type ClubMatch } from './match';
import type { Member, People } from './people';
import { isFromTreasury, limited, winningsOf, type AboutOf, type Payment, type Unit } from './winnings';

/** For each person, game and calendar month. */
export const MONTH_LIMITS = { points: 20, money: 100 };

/** All that one match paid. */
export interface Entry {
  match: ClubMatch;
  payments: Payment[];
}

export interface Balance extends Record<Unit, number> {
  member: Member;
}

function awardsByMatch(matches: readonly ClubMatch[], people: People): Map<string, Payment[]> {
  const byMatch = new Map<string, Payment[]>();
  for (const { match, seat, stands } of judgeAwards(matches)) {
    const member = people.at(match, seat);
    if (!member) continue;
    const award: Payment = { member, reason: 'award', unit: 'awards', amount: 1, disregarded: [] };
    byMatch.set(match.id, [...(byMatch.get(match.id) ?? []), limited(award, stands ? 1 : 0, 'week')]);
  }
  return byMatch;
}

/** Newest first, and without the matches that paid nothing. */
export function ledgerOf(matches: readonly ClubMatch[], people: People, aboutOf: AboutOf): Entry[] {
  const awards = awardsByMatch(matches, people);
  const received = new Map<string, number>();

  function withinMonth(payment: Payment, match: ClubMatch): Payment {
    const { member, unit } = payment;
    if (unit === 'awards' || !isFromTreasury(payment)) return payment;
    const allowance = JSON.stringify([member.id, match.game, monthOf(timeOf(match)), unit]);
    const before = received.get(allowance) ?? 0;
    const paid = limited(payment, MONTH_LIMITS[unit] - before, 'month');
    received.set(allowance, before + paid.amount);
    return paid;
  }

  return oldestFirst(matches)
    .map((match) => {
      const winnings = winningsOf(match, people, aboutOf).map((payment) => withinMonth(payment, match));
      return { match, payments: [...winnings, ...(awards.get(match.id) ?? [])] };
    })
    .filter(({ payments }) => payments.length > 0)
    .reverse();
}

/** One member's part of the ledger. */
export function entriesFor(ledger: readonly Entry[], id: string): Entry[] {
  return ledger
    .map(({ match, payments }) => ({ match, payments: payments.filter(({ member }) => member.id === id) }))
    .filter(({ payments }) => payments.length > 0);
}

/** Everyone in the ledger, by points, then A$, then awards. All start from nothing, so A$ can be negative. */
export function balancesOf(ledger: readonly Entry[]): Balance[] {
  const balances = new Map<string, Balance>();
  for (const { member, unit, amount } of ledger.flatMap(({ payments }) => payments)) {
    const balance = balances.get(member.id) ?? { member, points: 0, money: 0, awards: 0 };
    balance[unit] += amount;
    balances.set(member.id, balance);
  }
  return [...balances.values()].sort(
    (first, second) =>
      second.points - first.points || second.money - first.money || second.awards - first.awards,
  );
}
