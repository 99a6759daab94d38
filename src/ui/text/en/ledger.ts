import { SWINGPOINTS_PER_AWARD } from '../../../club/awards';
import { MONTH_LIMITS } from '../../../club/ledger';
import { MATCH_LIMITS, type Limit, type Reason, type Unit } from '../../../club/winnings';
import { figure } from '../../../equipment/text/en/grammar';
import { datesIn } from '../dates';

const dates = datesIn('en');

function quantity(amount: number, unit: Unit): string {
  if (unit === 'money') return `A$${figure(amount)}`;
  return `${figure(amount)} ${unit === 'points' ? 'point' : 'award'}${amount === 1 ? '' : 's'}`;
}

function limitOn(unit: Unit, limit: Limit): string {
  if (unit === 'awards') return 'a referee gives one a week';
  if (limit === 'referee') return `a referee earns at most ${quantity(MATCH_LIMITS.referee, unit)}`;
  if (limit === 'match') return `the limit is ${quantity(MATCH_LIMITS[unit], unit)} a match`;
  return `the limit is ${quantity(MONTH_LIMITS[unit], unit)} a month from one game`;
}

const swingpoints = (awards: number): string => `${figure(awards * SWINGPOINTS_PER_AWARD)} Swingpoints`;

const reasons: Record<Reason, string> = {
  win: 'for winning',
  place: 'for placing',
  referee: 'for refereeing',
  prize: 'won the prize',
  putUp: 'put up the prize',
  pot: 'took the pot',
  ante: 'paid the ante',
  ale: 'FairPlay, with Ale',
  award: 'FairPlay, from the referee',
};

export const ledgerText = {
  title: 'Ledger',
  balances: 'Balances',
  winnings: 'What this match awarded',
  columns: { member: 'Name', points: 'Points', money: 'A$', awards: 'FairPlay' },
  reasons,
  number: (amount: number): string => figure(amount).replace('-', '−'),
  change: (amount: number, unit: Unit): string =>
    `${amount > 0 ? '+' : amount < 0 ? '−' : ''}${quantity(Math.abs(amount), unit)}`,
  disregarded: (amount: number, unit: Unit, limit: Limit): string =>
    `${quantity(amount, unit)} disregarded: ${limitOn(unit, limit)}`,
  swingpoints,
  worth: (awards: number): string => `Worth ${swingpoints(awards)}`,
  date: dates.day,
  earlier: 'Show earlier entries',
  unpaid: {
    exhibition: 'An exhibition pays no points, A$ or awards.',
    internomic: 'An Internomic exhibition gives no trophy, points, A$ or awards.',
  },
  empty: {
    title: 'Nothing in the ledger yet',
    advice: 'Win at Ghost or the Game of Pure Skill, or put up a prize at Hearts, to open the books.',
  },
  guide: {
    title: 'How this play money works',
    paragraphs: [
      'Points and A$ have no value. Each game’s rules say what it pays its winner and its referee, who is the judge or else the host. Exhibitions pay nothing, and bots neither earn nor pay.',
      `A match pays at most ${MATCH_LIMITS.points} points to each player, and A$${MATCH_LIMITS.money} in all. In a calendar month, one game pays a person at most ${MONTH_LIMITS.points} points and A$${MONTH_LIMITS.money}. Anything more is disregarded.`,
      'A prize at Hearts comes from the host, and a pot at the Rusty Lantern from the players’ antes. They have no such limits, and can leave you in the red.',
      `A referee may give one FairPlay Award a week, and one comes with every Ale. Each is worth ${SWINGPOINTS_PER_AWARD} Swingpoints.`,
      'Weeks begin on Monday. Weeks and months follow UTC, so that they are the same for everyone.',
    ],
  },
};
