// What one match pays. Bots are outside the club: they are paid nothing, and pay nothing.
import type { About } from '../engine/kit';
import { sum } from '../engine/lists';
import { isExhibition } from './awards';
import { counts, hasWon, type ClubMatch } from './match';
import type { Member, People } from './people';

export type AboutOf = (game: string) => Pick<About, 'trophy' | 'wager'> | undefined;

export type Unit = 'points' | 'money' | 'awards';

/** `place` is for one whom the game's rule pays without their winning. `award` is a referee's FairPlay Award. */
export type Reason = 'win' | 'place' | 'referee' | 'prize' | 'putUp' | 'pot' | 'ante' | 'ale' | 'award';

export type Limit = 'match' | 'referee' | 'month' | 'week';

export interface Payment {
  member: Member;
  reason: Reason;
  unit: Unit;
  /** What was really paid. It is negative for what the member paid out. */
  amount: number;
  /** What more the game's rule would have paid, and the limit that stopped it. */
  disregarded: { limit: Limit; amount: number }[];
}

/** Rule 1250.1, III e and IV. The points are for each player, as the example in Eleusis's rule needs. */
export const MATCH_LIMITS = { points: 8, money: 50, referee: 10 };

export const isFromTreasury = ({ reason }: Payment): boolean => ['win', 'place', 'referee'].includes(reason);

export function limited(payment: Payment, most: number, limit: Limit): Payment {
  const excess = payment.amount - most;
  if (excess <= 0) return payment;
  return { ...payment, amount: most, disregarded: [...payment.disregarded, { limit, amount: excess }] };
}

export function soleWinnerOf(match: ClubMatch, people: People): Member | undefined {
  const [winner, another] = match.winners;
  const alone = winner !== undefined && another === undefined;
  return alone && hasWon(match, winner) ? people.at(match, winner) : undefined;
}

export const wagerOn = (match: ClubMatch, wager: 'prize' | 'ante', aboutOf: AboutOf): number =>
  aboutOf(match.game)?.wager === wager ? (match.stakes?.[wager] ?? 0) : 0;

function refereeOf(match: ClubMatch, people: People): Member | undefined {
  const judge = match.players.findIndex(({ role }) => role === 'judge');
  return judge >= 0 ? people.at(match, judge) : match.referee && people.of(match.referee);
}

/** A stored summary may hold any number, and no game's rule pays a fraction or takes anything away. */
function earned(member: Member | undefined, reason: Reason, unit: Unit, due: number): Payment[] {
  return member && due >= 1 ? [{ member, reason, unit, amount: Math.floor(due), disregarded: [] }] : [];
}

const spent = (payment: Payment): Payment => ({ ...payment, amount: -payment.amount });

/** Where more is due than the Treasury pays for one match, everyone loses the same part, rounded against them. */
function withinTreasuryLimit(payments: Payment[]): Payment[] {
  const due = sum(payments.map(({ amount }) => amount));
  return payments.map((payment) =>
    limited(payment, Math.floor((payment.amount * MATCH_LIMITS.money) / due), 'match'),
  );
}

function rewardsOf(match: ClubMatch, people: People): Payment[] {
  const { points = [], money = [], fairPlay = [], referee = 0 } = match.rewards ?? {};
  const bySeat = (amounts: number[], unit: Unit): Payment[] =>
    amounts
      .flatMap((due, seat) => {
        const won = match.winners.includes(seat);
        return won && !hasWon(match, seat)
          ? []
          : earned(people.at(match, seat), won ? 'win' : 'place', unit, due);
      })
      .sort((first, second) => second.amount - first.amount);
  const fee = earned(refereeOf(match, people), 'referee', 'money', referee);
  return [
    ...bySeat(points, 'points').map((payment) => limited(payment, MATCH_LIMITS.points, 'match')),
    ...withinTreasuryLimit([
      ...bySeat(money, 'money'),
      ...fee.map((payment) => limited(payment, MATCH_LIMITS.referee, 'referee')),
    ]),
    ...fairPlay.flatMap((ales, seat) => earned(people.at(match, seat), 'ale', 'awards', ales)),
  ];
}

function prizeOf(match: ClubMatch, people: People, prize: number): Payment[] {
  const winner = soleWinnerOf(match, people);
  const giver = match.sponsor ? people.of(match.sponsor) : refereeOf(match, people);
  if (!winner || !giver || winner === giver) return [];
  return [...earned(winner, 'prize', 'money', prize), ...earned(giver, 'putUp', 'money', prize).map(spent)];
}

function potOf(match: ClubMatch, people: People, ante: number): Payment[] {
  const winner = soleWinnerOf(match, people);
  if (!winner) return [];
  const antes = (match.rewards?.antes ?? []).flatMap((times, seat) =>
    earned(people.at(match, seat), 'ante', 'money', times * ante),
  );
  return [...earned(winner, 'pot', 'money', sum(antes.map(({ amount }) => amount))), ...antes.map(spent)];
}

/** Within the limits for a match. Those for a month depend on other matches, and so are the ledger's. */
export function winningsOf(match: ClubMatch, people: People, aboutOf: AboutOf): Payment[] {
  if (!counts(match) || isExhibition(match)) return [];
  return [
    ...prizeOf(match, people, wagerOn(match, 'prize', aboutOf)),
    ...potOf(match, people, wagerOn(match, 'ante', aboutOf)),
    ...rewardsOf(match, people),
  ];
}
