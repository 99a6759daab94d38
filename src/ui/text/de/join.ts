import type * as english from '../en/join';

export const joinText: typeof english.joinText = {
  code: 'Tischcode',
  codePlaceholder: 'XXXX-XXXX',
  codeHint: 'Er steht beim Gastgeber auf dem Bildschirm. Du kannst auch einen Link einfügen.',
  badCode: 'Das ist kein Tischcode. Ein Code hat acht Buchstaben und Ziffern, etwa K7QM-2XWD.',
  invited: 'Du bist eingeladen',
  toTable: (code) => `Setz dich zu uns an Tisch ${code}.`,
  join: 'Mitspielen',
  watch: 'Nur zuschauen',
  opening: 'Der Tisch wird gedeckt…',
  connecting: 'Dein Tisch wird gesucht…',
  cancel: 'Abbrechen',
  failures: {
    absent: {
      title: 'Kein Tisch hat diesen Code',
      advice: 'Frag den Gastgeber nach dem Code. Parlour muss bei ihm geöffnet bleiben.',
    },
    broker: {
      title: 'Die Tischsuche klappt nicht',
      advice:
        'Der Dienst, der Tische findet, ist nicht erreichbar. Prüfe deine Verbindung. Liegt es nicht daran, könnt ihr in den Einstellungen einen anderen Vermittlungsserver wählen.',
    },
    silent: {
      title: 'Der Gastgeber antwortet nicht',
      advice: 'Vielleicht ist das Handy im Ruhezustand. Bitte darum, Parlour zu öffnen.',
    },
    path: {
      title: 'Kein Weg zum Gastgeber',
      advice:
        'Den Tisch gibt es, aber eure Netze finden nicht zueinander. Geh ins WLAN des Gastgebers oder trage in den Einstellungen ein Relay ein.',
    },
    relay: {
      title: 'Das Relay kam nicht durch',
      advice: 'Prüfe Adresse und Passwort des Relays in den Einstellungen oder geh ins WLAN des Gastgebers.',
    },
    full: {
      title: 'Dieser Tisch ist voll',
      advice: 'Du kannst zuschauen und Platz nehmen, sobald einer frei wird.',
    },
    started: {
      title: 'Die Partie läuft schon',
      advice: 'Du kannst jetzt zuschauen und bei der nächsten mitspielen.',
    },
    locked: {
      title: 'Dieser Tisch ist gesperrt',
      advice: 'Bitte den Gastgeber, ihn zu entsperren, und versuch es dann noch einmal.',
    },
    removed: { title: 'Der Gastgeber hat dich entfernt', advice: 'Du sitzt nicht mehr an diesem Tisch.' },
    crowded: {
      title: 'Hier ist kein Platz mehr',
      advice: 'Nicht einmal zum Zuschauen. Versuch es wieder, wenn jemand gegangen ist.',
    },
    closed: {
      title: 'Dieser Tisch ist geschlossen',
      advice: 'Der Gastgeber ist gegangen. Deine Partien stehen im Verlauf.',
    },
    update: {
      title: 'Zeit für ein Update',
      advice:
        'Du und der Gastgeber habt verschiedene Versionen von Parlour. Aktualisiert beide Geräte und versucht es noch einmal.',
    },
  },
  steps: 'So weit hat es geklappt',
  stepStates: { passed: 'Geklappt', failed: 'Gescheitert', pending: 'Nicht erreicht' },
  retrying: 'Wir versuchen es weiter. Bleib hier, dann kommst du hinein, sobald es klappt.',
  remedies: {
    watch: 'Zuschauen',
    retry: 'Erneut versuchen',
    retype: 'Anderen Code eingeben',
    settings: 'Einstellungen öffnen',
    update: 'Aktualisieren',
  },
  displaced: {
    title: 'Dieser Tisch ist in einem anderen Tab offen',
    advice: 'Spiel dort weiter oder hol ihn hierher zurück.',
    reclaim: 'Hier spielen',
  },
};
