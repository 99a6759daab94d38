import type { Pace } from '../../../engine/pace';
import { datesIn } from '../dates';
import { motionPeriod } from '../durations';
import type * as english from '../en/table-rules';
import { isolate } from '../isolate';
import { listNames } from './names';

const dates = datesIn('de');
const period = (pace: Pace): string =>
  motionPeriod(pace, { aMinute: 'eine Minute', minutes: 'Minuten', days: 'Tage' });

export const tableRulesText: typeof english.tableRulesText = {
  title: 'Tischregeln',
  menuHint: 'Einsatz, Einsprüche und FairPlay-Preise.',
  stakesAre: (gist) => `Einsatz: ${gist}`,
  challenges: (name) => `${isolate(name)} fordert heraus.`,
  news(minute, nameOf) {
    switch (minute.kind) {
      case 'prize':
        return minute.amount > 0
          ? `Das Preisgeld beträgt jetzt ${minute.amount} A$.`
          : 'Der Gastgeber hat das Preisgeld zurückgezogen.';
      case 'exhibition':
        return 'Der Gastgeber hat daraus einen Schaukampf gemacht: Trophäen zählen, Punkte und A$ nicht.';
      case 'award':
        return `${minute.from === undefined ? 'Der Gastgeber' : isolate(nameOf(minute.from))} verleiht ${isolate(nameOf(minute.seat))} einen FairPlay-Preis.`;
      case 'moribund':
        return minute.result === 'withdrawn'
          ? 'Der Gastgeber hat es sich anders überlegt: Die Partie ist nicht festgefahren.'
          : 'Ein Drittel der Spieler hat widersprochen, die Partie geht also weiter.';
      case 'dispute':
        if (minute.result === 'withdrawn') return 'Der Einspruch wurde zurückgezogen.';
        return `Der Einspruch ist geklärt: Es geht weiter${minute.result === 'exhibition' ? ', als Schaukampf' : ''}.`;
    }
  },
  endings: {
    moribund: {
      title: 'Die Partie war festgefahren',
      advice: 'Weniger als ein Drittel hat widersprochen, also endete sie ohne Sieger.',
    },
    dispute: { title: 'Der Einspruch hat die Partie beendet', advice: 'Sie hat kein Ergebnis.' },
  },
  exhibition: {
    action: 'Zum Schaukampf erklären',
    question: 'Als Schaukampf weiterspielen?',
    detail:
      'Trophäen zählen weiter, aber es geht weder um Punkte noch um A$. Das lässt sich nicht zurücknehmen.',
    hint: 'Ohne Punkte und A$ weiterspielen.',
  },
  moribund: {
    action: 'Für festgefahren erklären',
    question: 'Die Partie für festgefahren erklären?',
    detail: (pace) =>
      `Ihr habt ${period(pace)} Zeit. Widerspricht nicht ein Drittel der Spieler, endet sie ohne Sieger. Bis dahin wird weitergespielt.`,
    hint: 'Beendet eine stockende Partie, wenn nicht ein Drittel widerspricht.',
    instead: 'Die Spieler entscheiden lassen',
    title: 'Der Gastgeber hält die Partie für festgefahren.',
    threat: (more, some) =>
      `Sie endet ohne Sieger, wenn nicht ${some ? 'noch ' : ''}${more === 1 ? 'jemand widerspricht' : `${more} Spieler widersprechen`}.`,
    who: 'Wer antwortet?',
    object: 'Widersprechen',
    agree: 'Beenden',
    objected: 'Widersprochen',
    agreed: 'Einverstanden',
    recall: 'Zurückziehen',
    hide: 'Ausblenden',
  },
  dispute: {
    action: 'Einspruch erheben',
    hint: 'Das Spiel ruht, bis der Tisch entschieden hat.',
    from: 'Wer erhebt ihn?',
    reason: 'Was stimmt nicht?',
    against: 'Um wen geht es?',
    nobody: 'Um niemand Bestimmtes',
    effect: (pace) =>
      `Spiel und Uhren stehen höchstens ${period(pace)} still, während die anderen abstimmen oder ein Schlichter entscheidet.`,
    submit: 'Anhalten und fragen',
    title: (name, against) =>
      `${isolate(name)} erhebt Einspruch${against ? ` gegen ${isolate(against)}` : ''}`,
    status: 'Pause wegen Einspruch',
    remedies: {
      playOn: 'Weiterspielen',
      exhibition: 'Als Schaukampf fortsetzen',
      end: 'Ohne Ergebnis beenden',
    },
    vote: 'Abstimmen',
    voteAs: (name) => `Als ${isolate(name)} abstimmen`,
    rule: 'Entscheiden',
    ruleAs: (name) => `Als ${isolate(name)} entscheiden`,
    majority: 'Eine Änderung braucht mehr als die Hälfte der Stimmen.',
    awaited: (names) =>
      names.length > 3
        ? `Es fehlen noch ${names.length} Stimmen.`
        : `Noch nicht abgestimmt: ${listNames(names)}.`,
    arbiterIs: (name) => `${isolate(name)} schlichtet.`,
    withdraw: 'Zurückziehen',
    appoint: 'Schlichter wählen',
    appointNow: 'Ernennen',
    appointHint:
      'Statt einer Abstimmung entscheidet eine unbeteiligte Person. Tut sie es nicht, wird weitergespielt.',
  },
  award: {
    action: 'FairPlay-Preis verleihen',
    hint: 'Für sportliches Verhalten. Du hast einen pro Woche.',
    spent: (until) => `Diese Woche schon vergeben. Den nächsten hast du ab ${dates.weekday(until)}.`,
    exhibition: 'In einem Schaukampf gibt es keine.',
    to: 'Wer bekommt ihn?',
    detail: 'Alle erfahren es, und er kommt ins Kassenbuch des Klubs. Du kannst einen pro Woche verleihen.',
    submit: 'Preis verleihen',
  },
};
