import type * as english from '../en/cards';
import { describing } from '../phrasing';

const shield = 'Du darfst diesen Hacker zurücklegen, um eine fremde Karte abzuwehren.';
const elite = 'Die anderen legen ihre gespeicherten 2400er zurück.';
const malware =
  'Zieh 1, speichere sie oder leg sie zurück, dann HACK THE PLANET. Braucht eine weitere Karte in deinen DATEIEN.';
const hangout = 'Zählt doppelt, wenn du auch einen 300er gespeichert hast.';

export const cards: typeof english.cards = {
  cereal: { name: 'Hacker Cereal', lasting: shield },
  static: { name: 'Hacker Static', lasting: shield },
  glitch: { name: 'Hacker Glitch', lasting: shield },
  patch: { name: 'Hacker Patch', lasting: shield },
  tap: { name: 'Wanze', lasting: 'Du darfst vom DECK auch von unten ziehen.' },
  dumpster: { name: 'Müllsuche', filed: 'Zieh 3 und nimm dann eine Handkarte verdeckt aus dem Spiel.' },
  media: { name: 'TV-Stars', filed: 'Zieh 1 und speichere dann eine weitere Handkarte.' },
  virus: { name: 'Virus', filed: malware },
  worm: { name: 'Wurm', filed: malware },
  root: { name: 'Hacker Root', filed: elite },
  cipher: { name: 'Hacker Cipher', filed: elite },
  diskette: {
    name: 'Diskette',
    filed: 'Hol die Mülldatei aus fremden DATEIEN oder vom SNOOP in deine DATEIEN.',
  },
  cyberdelia: { name: 'Cyberdelia', lasting: hangout },
  payphone: { name: 'Münz\u00adtelefon', lasting: hangout },
  agent: { name: 'Agent', lasting: 'Fremde 1200er-Hacker kommen nicht an deine DATEIEN.' },
  curtis: { name: 'Curtis' },
  garbage: { name: 'Mülldatei', lasting: 'In deinem Zug ziehst du 3 Karten vom DECK.' },
  scapegoat: {
    name: 'Sündenbock',
    filed: 'Tausch ihn gegen den IT-Chef, wenn der in fremden DATEIEN liegt.',
  },
  officer: { name: 'IT-Chef', filed: 'Leg deine gespeicherten 300er zurück.' },
  gibson: {
    name: 'Gibson',
    filed: 'Leg deine gespeicherten 1200er zurück.',
    lasting: 'Wird zurückgelegt, wenn du einen 1200er speicherst.',
  },
};

export const effectOf: typeof english.effectOf = describing(cards, {
  filed: 'Beim Speichern',
  lasting: 'Solange gespeichert',
  none: 'Kein Effekt, nur Daten.',
});
