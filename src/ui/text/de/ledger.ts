import { SWINGPOINTS_PER_AWARD } from '../../../club/awards';
import { MONTH_LIMITS } from '../../../club/ledger';
import { MATCH_LIMITS, type Limit, type Unit } from '../../../club/winnings';
import { figure } from '../../../equipment/text/de/grammar';
import { datesIn } from '../dates';
import type * as english from '../en/ledger';

const dates = datesIn('de');

const units: Record<Unit, [one: string, many: string]> = {
  money: ['A$', 'A$'],
  points: ['Punkt', 'Punkte'],
  awards: ['Preis', 'Preise'],
};
const quantity = (amount: number, unit: Unit): string =>
  `${figure(amount)}\u00a0${units[unit][amount === 1 ? 0 : 1]}`;

function limitOn(unit: Unit, limit: Limit): string {
  if (unit === 'awards') return 'Die Spielleitung verleiht einen pro Woche';
  if (limit === 'referee')
    return `Die Spielleitung verdient höchstens ${quantity(MATCH_LIMITS.referee, unit)}`;
  if (limit === 'match') return `Pro Partie gibt es höchstens ${quantity(MATCH_LIMITS[unit], unit)}`;
  return `Pro Spiel und Monat gibt es höchstens ${quantity(MONTH_LIMITS[unit], unit)}`;
}

const swingpoints = (awards: number): string => `${figure(awards * SWINGPOINTS_PER_AWARD)} Swingpoints`;

export const ledgerText: typeof english.ledgerText = {
  title: 'Kassenbuch',
  balances: 'Kontostände',
  winnings: 'Was diese Partie eingebracht hat',
  columns: { member: 'Name', points: 'Punkte', money: 'A$', awards: 'FairPlay' },
  reasons: {
    win: 'für den Sieg',
    place: 'für die Platzierung',
    referee: 'für die Spielleitung',
    prize: 'Preisgeld gewonnen',
    putUp: 'Preisgeld ausgesetzt',
    pot: 'Pott gewonnen',
    ante: 'Startgeld gezahlt',
    ale: 'FairPlay zum Bier',
    award: 'FairPlay, von der Spielleitung',
  },
  number: (amount) => figure(amount).replace('-', '−'),
  change: (amount, unit) => `${amount > 0 ? '+' : amount < 0 ? '−' : ''}${quantity(Math.abs(amount), unit)}`,
  disregarded: (amount, unit, limit) => `${quantity(amount, unit)} nicht gezählt: ${limitOn(unit, limit)}`,
  swingpoints,
  worth: (awards) => `Wert: ${swingpoints(awards)}`,
  date: dates.day,
  earlier: 'Frühere Einträge zeigen',
  unpaid: {
    exhibition: 'Ein Schaukampf bringt keine Punkte, A$ oder Preise.',
    internomic: 'Ein Internomic-Schaukampf bringt keine Trophäe, Punkte, A$ oder Preise.',
  },
  empty: {
    title: 'Das Kassenbuch ist noch leer',
    advice:
      'Gewinne bei „Geisterwort“ oder „Reines Können“ oder setze bei Hearts ein Preisgeld aus, um es zu eröffnen.',
  },
  guide: {
    title: 'So funktioniert das Spielgeld',
    paragraphs: [
      'Punkte und A$ haben keinen Wert. Die Regeln jedes Spiels sagen, was es für den Sieg und für die Spielleitung gibt, also für den Schiedsrichter oder sonst den Gastgeber. Schaukämpfe bringen nichts ein, und Bots verdienen und zahlen nichts.',
      `Eine Partie bringt höchstens ${MATCH_LIMITS.points} Punkte pro Person und insgesamt ${quantity(MATCH_LIMITS.money, 'money')}. In einem Kalendermonat bringt ein Spiel einer Person höchstens ${MONTH_LIMITS.points} Punkte und ${quantity(MONTH_LIMITS.money, 'money')}. Was darüber liegt, zählt nicht.`,
      'Das Preisgeld bei Hearts kommt vom Gastgeber, der Pott in der Rostigen Laterne aus den Startgeldern. Für beide gelten diese Grenzen nicht, und sie können dich ins Minus bringen.',
      `Die Spielleitung darf einen FairPlay-Preis pro Woche verleihen, und zu jedem Bier in der Laterne gibt es einen. Jeder ist ${swingpoints(1)} wert.`,
      'Wochen beginnen am Montag. Wochen und Monate richten sich nach UTC, damit sie für alle gleich sind.',
    ],
  },
};
