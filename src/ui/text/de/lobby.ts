import { counted } from '../../../equipment/text/de/grammar';
import { timeAllowed } from '../durations';
import type * as english from '../en/lobby';
import { isolate } from '../isolate';

const duration = (milliseconds: number): string =>
  timeAllowed(milliseconds, { seconds: 'Sekunden', days: 'Tage' });

export const lobbyText: typeof english.lobbyText = {
  invite: {
    code: 'Tischcode',
    copy: 'Link kopieren',
    copied: 'Link kopiert.',
    qr: 'QR-Code',
    share: 'Teilen',
    message: (game) => `Spiel mit uns ${game}!`,
    title: 'Scannen und mitspielen',
    link: 'Einladungslink',
    copyByHand: 'Markiere den Link unten, um ihn zu kopieren.',
    thisDeviceOnly:
      'Dieser Link funktioniert nur auf diesem Computer. Für Freunde in deinem WLAN: Starte Parlour mit --host und öffne die angezeigte Adresse.',
  },
  local: 'Alle spielen an diesem Gerät. Beim Weitergeben verdeckt ein Vorhang die Karten.',
  connecting: 'Der Tisch wird für Freunde geöffnet…',
  hostOffline: 'Ohne Verbindung kann niemand dazukommen. Neuer Versuch…',
  players: 'Spieler',
  seatCount: (taken, most) => `${taken} von ${most}`,
  watchers: 'Zuschauer',
  emptySeat: 'Freier Platz',
  emptySeatFor: (role) => `Freier Platz · ${role}`,
  needsPeople:
    'Dieses Spiel braucht Menschen. Ein Bot hält einen Platz warm, aber erfinden und urteilen wie deine Freunde kann er nicht.',
  roles: { player: 'Spieler', judge: 'Schiedsrichter', audience: 'Publikum' },
  presence: { here: 'Da', reconnecting: 'Verbindet sich', away: 'Abwesend' },
  tags: { you: 'Du', thisDevice: 'An diesem Gerät', host: 'Gastgeber', bot: 'Bot' },
  team: (team) => `Team ${team + 1}`,
  addBot: 'Bot dazu',
  addPlayer: 'Person dazu',
  newPlayer: {
    title: 'Person hinzufügen',
    label: 'Name',
    hint: 'Ihr teilt euch dieses Gerät.',
    submit: 'Hinzufügen',
  },
  shuffle: 'Plätze auslosen',
  manage: (name) => `Optionen für ${isolate(name)}`,
  moveUp: (name) => `${isolate(name)} nach oben schieben`,
  person: {
    name: 'Name',
    rename: 'Umbenennen',
    role: 'Rolle',
    earlier: 'Nach oben',
    later: 'Nach unten',
    position: (place, of) => `Platz ${place} von ${of}`,
    sit: 'Platz nehmen',
    watch: 'Lieber zuschauen',
    remove: 'Vom Tisch entfernen',
  },
  houseRules: 'Hausregeln',
  suggested: 'Übliche Werte',
  range: (min, max) => `Wähle eine ganze Zahl von ${min} bis ${max}.`,
  on: 'An',
  off: 'Aus',
  pace: 'Tempo',
  paces: { none: 'Ohne Uhr', quick: 'Flott', relaxed: 'Gemütlich', days: 'Tage' },
  noClock: 'Alle überlegen, so lange sie mögen.',
  clock: (usual, long) =>
    `${duration(usual)} pro Zug${long > usual ? `, ${duration(long)} für große Entscheidungen` : ''}.`,
  lock: 'Tisch sperren',
  lockHint: 'Es kann niemand mehr dazukommen.',
  locked: 'Der Tisch ist gesperrt.',
  start: (bots) => (bots ? `Mit ${counted(bots, 'Bot', 'Bots')} starten` : 'Starten'),
  countDown: 'Countdown',
  startsIn: 'Die Partie beginnt in',
  stopCountdown: 'Anhalten',
  waitingForHost: (name) => `Warten, bis ${name ? isolate(name) : 'der Gastgeber'} startet…`,
  leave: {
    action: 'Tisch verlassen',
    question: 'Den Tisch verlassen?',
    detail: 'Dein Platz wird für jemand anderen frei.',
  },
  leaveMatch: (leaving) => `Du gibst deinen Platz auf. ${leaving}`,
  leaveWatching: 'Die Partie geht ohne dich weiter.',
  leaveHosting: 'Jemand anderes wird Gastgeber.',
  close: {
    action: 'Tisch schließen',
    question: 'Den Tisch schließen?',
    detail: 'Er schließt für alle. Beendete Partien bleiben im Verlauf.',
  },
  cancel: 'Abbrechen',
};
