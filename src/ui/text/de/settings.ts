import type * as english from '../en/settings';

export const settingsText: typeof english.settingsText = {
  title: 'Einstellungen',
  nameHint: 'Gilt für jeden neuen Tisch, den du eröffnest oder besuchst.',
  language: {
    label: 'Sprache',
    automatic: 'Wie im Browser',
    apply: 'Sprache wechseln',
    hint: 'Am Tisch lesen alle in ihrer eigenen Sprache. Die deutschen und portugiesischen Texte hat ein Sprachmodell geschrieben.',
  },
  backup: 'Sicherung und Dateien',
  comfort: 'Aussehen und Ton',
  theme: 'Design',
  themes: { system: 'Automatisch', light: 'Hell', dark: 'Dunkel' },
  fourColours: 'Vierfarbiges Blatt',
  fourColoursHint: 'Kreuz ist grün, Karo blau.',
  letterKeys: 'Buchstaben direkt tippen',
  letterKeysHint: 'In Wortspielen. Sonst muss der Fokus erst auf den Buchstaben liegen.',
  sound: 'Ton und Vibration',
  soundHint: 'Sagt dir, wenn du dran bist.',
  speed: 'Spieltempo',
  speeds: { slow: 'Langsam', normal: 'Normal', fast: 'Schnell', instant: 'Sofort' },
  speedHint: 'Wie lange Karten liegen bleiben und wie lange Bots überlegen, wenn du Gastgeber bist.',
  network: {
    title: 'Verbindung',
    intro:
      'Handys finden sich über einen Vermittlungsserver und sprechen dann direkt miteinander. Lass die Felder leer, um die üblichen Server zu nutzen.',
    broker: 'Vermittlungsserver',
    brokerHint: 'Die Adresse eines PeerJS-Brokers. Deine Einladungslinks enthalten sie.',
    badBroker: 'Das ist keine Webadresse. Sie sollte so aussehen: https://example.org/peers.',
    iceServers: 'STUN- und Relay-Server',
    iceHint: 'Einer pro Zeile: stun:host:3478 oder turn:host:3478 Benutzer Passwort.',
    badIceServers:
      'Jede Zeile muss stun:host:port lauten oder turn:host:port, gefolgt von Benutzername und Passwort.',
    relayOnly: 'Immer ein Relay nutzen',
    relayOnlyHint: 'Verbirgt deine Netzwerkadresse vor den anderen.',
    needsRelay: 'Um immer ein Relay zu nutzen, trage oben einen Server mit turn: ein.',
    save: 'Speichern',
    reset: 'Zurücksetzen',
    saved: 'Gespeichert. Gilt ab dem nächsten Tisch, den du öffnest.',
  },
  check: {
    run: 'Verbindung prüfen',
    running: 'Wird geprüft…',
    report: 'Verbindungstest',
    couldNotRun: 'Der Test wurde nicht geladen. Du scheinst offline zu sein.',
    steps: {
      broker: {
        name: 'Vermittlungs\u00adserver',
        advice: 'Prüfe deine Verbindung oder trage oben einen anderen Vermittlungsserver ein.',
      },
      address: {
        name: 'Tischsuche',
        advice: 'Der Vermittlungsserver leitet Anfragen nicht weiter. Versuch einen anderen.',
      },
      path: {
        name: 'Direkte Verbindung',
        advice: 'Dieses Netz blockiert sie vielleicht. Nutzt dasselbe WLAN oder trage oben ein Relay ein.',
      },
      relay: { name: 'Relay', advice: 'Prüfe Adresse, Benutzername und Passwort des Relays.' },
    },
    results: {
      passed: 'Klappt',
      failed: 'Gescheitert',
      unconfigured: 'Nicht genutzt',
      skipped: 'Nicht geprüft',
    },
  },
  credits: {
    title: 'Danksagung',
    lines: [
      'Parlour ist freie Software unter der MIT-Lizenz. Jedes Spiel nennt am Ende seiner Regeln seine Quelle.',
      'Gebaut mit Svelte, PeerJS, TweetNaCl und Valibot. Die Symbole stammen von Lucide, die Überschriften sind in Fraunces gesetzt.',
    ],
  },
};
