import type * as english from '../en/home';

export const homeText: typeof english.homeText = {
  appName: 'Parlour',
  tagline: 'Spieleabend, mit allen Handys oder nur einem.',
  join: 'Tisch beitreten',
  host: 'Einladen',
  playHere: 'Auf diesem Gerät',
  rulesOf: (game) => `Regeln von ${game}`,
  games: 'Wähle ein Spiel',
  players: (min, max) => (min === max ? `${min} Personen` : `${min}–${max} Personen`),
  minutes: (minutes) => `${minutes} Min.`,
  groupSize: 'Wie viele seid ihr?',
  anySize: 'Egal wie viele',
  sized: (people) => `${people} Personen`,
  carryOn: 'Weiterspielen',
  history: 'Verlauf',
  club: 'Klub',
  settings: 'Einstellungen',
  home: 'Startseite',
  back: 'Zurück',
  list: (names) => new Intl.ListFormat('de').format(names),
  name: {
    title: 'Wie sollen wir dich nennen?',
    label: 'Dein Name',
    hint: 'Nur die Leute an deinem Tisch sehen ihn.',
    missing: 'Gib zuerst einen Namen ein.',
    submit: 'Platz nehmen',
  },
  install: {
    button: 'Parlour installieren',
    promise: 'Ohne Konto, ohne Werbung, und jedes Austeilen wird geprüft.',
    iosSteps: [
      'Tippe in der Leiste deines Browsers auf „Teilen“.',
      'Wähle „Zum Home-Bildschirm“.',
      'Öffne Parlour vom Home-Bildschirm aus. Das geht auch offline.',
    ],
  },
  update: { ready: 'Eine neue Version von Parlour ist da.', apply: 'Aktualisieren', later: 'Später' },
  storageTrouble: {
    full: 'Auf diesem Gerät ist kein Platz mehr für deine Partien. Du kannst weiterspielen, aber lass diese Seite offen.',
    unavailable:
      'Dieser Browser speichert deine Partien nicht. Du kannst weiterspielen, aber lass diese Seite offen.',
  },
  dismiss: 'OK',
  loading: 'Lädt …',
  loadFailed: {
    title: 'Das Laden hat nicht geklappt',
    advice: 'Prüfe deine Verbindung und versuche es noch einmal. Deine Partien sind sicher.',
    retry: 'Erneut versuchen',
  },
};
