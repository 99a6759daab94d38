import type { Change } from '../../../session/state';
import type * as english from '../en/seats';
import { isolate } from '../isolate';
import { listNames } from './names';

type Sentence = (name: string, former: string) => string;

const changes: Record<Change['kind'], Sentence> = {
  votes: (name, former) => `${former} ist nicht mehr erreichbar, daher ist jetzt ${name} Gastgeber.`,
  handover: (name, former) => `${former} hat den Tisch abgegeben. Gastgeber ist jetzt ${name}.`,
  takeover: (name, former) => `${former} ist nicht mehr erreichbar, und ${name} hat den Tisch übernommen.`,
  substitute: (name, former) => `${name} springt ein, bis ${former} zurück ist.`,
  return: (name, former) => `${name} ist zurück und löst ${former} ab.`,
  newDevice: (name) =>
    `Der Gastgeber hat den Platz von ${name} auf ein anderes Handy verlegt. Falls das nicht wirklich ${name} ist, sag Bescheid.`,
  replacement: (name, former) => `${name} übernimmt den Platz von ${former} für den Rest der Partie.`,
  join: (name) => `${name} spielt jetzt mit.`,
};

export const seatsText: typeof english.seatsText = {
  change: ({ kind, name, former }) =>
    changes[kind](name ? isolate(name) : 'jemand ohne Platz', former ? isolate(former) : 'Der Gastgeber'),
  undone: (names) =>
    `Der Tisch war eine Weile geteilt. Deshalb wurden die letzten Züge von ${
      names.length > 3 ? `${names.length} Spielern` : listNames(names)
    } zurückgenommen.`,
  noted: 'OK',
  offered: (name) => `${isolate(name)} möchte mitspielen. Siehe „Plätze“ im Menü.`,

  silentHost: {
    status: (name) => `Warten auf ${name ? `${isolate(name)} (Gastgeber)` : 'den Gastgeber'}`,
    cutOff: 'Keine Verbindung. Neuer Versuch…',
    title: (name) => `${name ? isolate(name) : 'Der Gastgeber'} antwortet nicht.`,
    safe: 'Beim Warten geht nichts verloren.',
    reopen: 'Nicht mehr warten',
    moveKept: 'Dein Zug bleibt auf diesem Gerät und wird gesendet, sobald es weitergeht.',
    consentDealt: 'Jemand von euch könnte Gastgeber werden, aber dieses Handy würde dann alle Karten kennen.',
    consent: 'Jemand von euch könnte Gastgeber werden, wenn genug zustimmen.',
    agree: 'Wechsel zustimmen',
    takeOver: {
      action: 'Tisch übernehmen',
      question: 'Als Gastgeber übernehmen?',
      detail:
        'Die Partie läuft von diesem Gerät aus weiter, und alle erfahren es. Haben die anderen ohne dich weitergespielt, können Züge zurückgenommen werden.',
    },
  },

  away: (name) => `${isolate(name)} ist abwesend.`,
  hostOffline: 'Deine Verbindung ist unterbrochen, daher kann noch niemand zurückkehren.',
  wait: 'Warten',
  secretLost:
    'Niemand sonst kann das Geheimnis dieser Person lesen. Eine Vertretung kann sie die Runde oder den Sieg kosten.',
  cover: (name) => `Bot für ${isolate(name)} spielen lassen`,
  give: 'Platz an Zuschauer geben',

  title: 'Plätze',
  menuHint: 'Einen Platz besetzen oder den Gastgeber wechseln.',
  controls: {
    player: '',
    bot: 'Bot',
    covered: 'Ein Bot springt ein',
    autoplay: 'Autopilot',
    left: 'Ausgestiegen',
  },
  standingIn: (owner) => `Spielt für ${isolate(owner)}`,
  seatOf: (name) => `Platz von ${isolate(name)}`,
  noWatchers: 'Es schaut niemand zu, der den Platz übernehmen könnte. Wer den Tischcode hat, kann zuschauen.',
  notWilling: 'Hat sich nicht gemeldet.',
  willing: 'Möchte mitspielen.',
  gifts: {
    substitute: (name) => `Spielt, bis ${isolate(name)} zurück ist`,
    replacement: () => 'Übernimmt den Platz ganz',
    newDevice: (name) => `Das ist ${isolate(name)} mit neuem Handy`,
  },
  duel: 'In einem Duell kann der Platz nur an dieselbe Person gehen.',
  giftHint: 'Die Person sieht dann alles, was dieser Platz sieht, und alle erfahren es.',

  offer: {
    label: 'Mitspielen anbieten',
    hint: 'Der Gastgeber kann dir dann einen frei werdenden Platz geben.',
    joinLabel: 'In die Partie einsteigen',
    joinHint: 'Du bekommst einen Platz, sobald die Regeln es erlauben.',
    withdraw: 'Angebot zurückziehen',
  },
  autoplay: {
    label: 'Autopilot',
    labelFor: (name) => `Autopilot für ${isolate(name)}`,
    hint: 'Ein Bot zieht für dich, bis du ihn abschaltest.',
    status: 'Ein Bot spielt für dich',
    statusFor: (name) => `Ein Bot spielt für ${isolate(name)}`,
    stop: 'Selbst spielen',
  },
  handOver: {
    action: 'Zum Gastgeber machen',
    question: (name) => `${isolate(name)} zum Gastgeber machen?`,
    detail: 'Das andere Gerät führt dann den Tisch, und du bleibst als Gast. Der Code bleibt gleich.',
    warning:
      'Du hast keinen Platz, daher kannte bisher kein mitspielendes Handy die Karten. Das ändert sich: Wer im Browser stöbert, könnte spicken, aber nie unbemerkt eine Karte ändern.',
  },
};
