import { timeLeft } from '../durations';
import type * as english from '../en/play';
import { isolate } from '../isolate';
import { listNames } from './names';

export const playText: typeof english.playText = {
  menu: 'Menü',
  rules: 'Regeln',
  yourTurn: 'Du bist dran',
  status: {
    shuffling: 'Es wird gemischt…',
    starting: 'Gleich geht’s los…',
    paused: 'Pause',
    reconnecting: 'Verbinde mit dem Gastgeber…',
    over: 'Partie beendet',
    stopped: 'Partie abgebrochen',
    between: 'Einen Moment…',
    turnOf: (name) => `${isolate(name)} ist dran`,
    addressed: (name, line) => `${isolate(name)}: ${line}`,
    waitingForAbsent: (name) => `Warten, bis ${isolate(name)} zurück ist`,
    waiting: (names) => `Warten auf ${names.length > 2 ? `${names.length} Spieler` : listNames(names)}`,
  },
  countdown: (seconds) => timeLeft(seconds, 'Tage'),
  timeLeft: 'Restzeit',
  boardFailed: {
    advice:
      'Das Spielfeld lässt sich nicht anzeigen. Die Partie ist gesichert, und Züge kannst du auch im Chat eintippen.',
    retry: 'Erneut versuchen',
  },
  curtain: {
    passTo: (name) => `Weitergeben an ${isolate(name)}`,
    passBack: 'Fertig, zurückgeben',
    outOfTurn: 'Diese Person kann außer der Reihe etwas tun.',
    advice: 'Alle anderen: bitte wegschauen.',
    unveil: (name) => `Ich bin ${isolate(name)}`,
  },
  interruptions: {
    paused: { title: 'Pause', advice: 'Die Uhren stehen, bis der Gastgeber weiterspielen lässt.' },
    vacancy: {
      title: 'Jemand hat aufgegeben',
      advice: 'Das Spiel ruht, damit sich ein Zuschauer für den Platz melden kann. Sonst übernimmt ein Bot.',
    },
    abandoned: {
      title: 'Die Partie wurde abgebrochen',
      advice: 'Der Gastgeber hat sie vorzeitig beendet, daher gibt es kein Ergebnis.',
    },
    outdated: {
      title: 'Diese Partie kann nicht weitergehen',
      advice:
        'Sie wurde mit einer anderen Fassung der Regeln begonnen. Ihre Punkte stehen weiter im Verlauf.',
    },
  },
  pause: 'Pausieren',
  resume: 'Weiterspielen',
  resumeWithBot: 'Mit Bot weiterspielen',
  chooseReplacement: 'Platz vergeben',
  toLobby: 'Zurück zur Lobby',
  home: 'Startseite',
  homeHint: 'Die Partie ist gespeichert, du kannst jederzeit zurück.',
  hostHomeHint: 'Die Partie ist gespeichert. Die anderen warten auf dich oder wählen einen neuen Gastgeber.',
  giveUp: { action: 'Meinen Platz aufgeben', question: 'Deinen Platz aufgeben?' },
  end: {
    action: 'Partie abbrechen',
    question: 'Die Partie abbrechen?',
    detail: 'Sie endet für alle, niemand gewinnt, und ihr kehrt in die Lobby zurück.',
  },
  result: {
    show: 'Zum Ergebnis',
    headline: (winners) =>
      winners.length === 0
        ? 'Niemand gewinnt'
        : `${winners.length > 4 ? `${winners.length} Spieler` : listNames(winners)} ${winners.length === 1 ? 'gewinnt' : 'teilen sich den Sieg'}`,
    standIn: (name) => `Bot für ${isolate(name)}`,
    ended: 'Ohne Sieger beendet',
    players: 'Spieler',
    scores: 'Punkte',
    own: (name, score) => `${isolate(name)}, dein Ergebnis: ${score}.`,
    order: { lowest: 'Die wenigsten Punkte gewinnen', highest: 'Die meisten Punkte gewinnen', other: '' },
    winner: 'Sieg',
    rematch: 'Revanche',
    hostDecides: 'Bleib für eine Revanche hier. Der Gastgeber startet sie.',
    board: 'Tisch ansehen',
  },
};
