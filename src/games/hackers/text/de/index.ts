import { list } from '../../../../equipment/text/de/grammar';
import { baudOf, CARDS, valueOf, type Card } from '../../cards';
import type * as english from '../en/index';
import { askedAt, asking, namesOf, signs } from '../phrasing';
import { cards, effectOf } from './cards';
import { rules } from './rules';

const name = (card: Card): string => cards[card].name;
const count = (number: number): string => (number === 1 ? 'eine Karte' : `${number} Karten`);

const asks: english.BoardText['asks'] = {
  bench: 'Lass einen Hacker aussetzen',
  file: 'Speichere eine Karte',
  remove: 'Nimm eine Karte aus dem Spiel',
  payload: 'Speichere oder leg zurück',
  defend: 'Wehr ab oder lass es zu',
  trim: 'Kürze deine DATEIEN auf drei',
  draw: 'Zieh vom DECK oder SNOOP',
  pass: 'Gib je eine Karte weiter',
  discard: 'Leg alle bis auf eine zurück',
  over: 'Die Partie ist vorbei',
};

const announce: english.BoardText['announce'] = (event, nameOf) => {
  if (event.type === 'tallied') return 'Verbindung getrennt. Die DATEIEN werden gezählt.';
  const who = nameOf(event.seat);
  switch (event.type) {
    case 'benched':
      return `${who} schickt ${name(event.card)} die Telefone reparieren.`;
    case 'filed':
      return `${who} speichert ${event.card ? name(event.card) : 'eine Karte verdeckt'}.`;
    case 'shown':
      return `${who} zeigt ${name(event.card)}.`;
    case 'drew':
      return `${who} zieht ${count(event.count)}${event.end === 'bottom' ? ' von unten' : ''}.`;
    case 'snooped':
      return `${who} nimmt ${name(event.card)} vom SNOOP.`;
    case 'removed':
      return `${who} nimmt eine Karte aus dem Spiel.`;
    case 'returned':
      return `${who} legt ${list(namesOf(event.cards, name, count))} zurück.`;
    case 'shielded':
      return `${who} wehrt mit ${name(event.card)} ab.`;
    case 'immune':
      return `${who} ist durch den Agenten geschützt.`;
    case 'stole':
      return `${who} holt die Mülldatei ${event.from === null ? 'vom SNOOP' : `von ${nameOf(event.from)}`}.`;
    case 'swapped':
      return `${who} tauscht den Sündenbock gegen den IT-Chef von ${nameOf(event.from)}.`;
    case 'passed':
      return `${who} gibt nach ${event.count === 1 ? 'links' : 'links und rechts'} weiter.`;
    case 'stuck':
      return `${who} hat nichts zu speichern.`;
    case 'called':
      return `${who} ruft HACK THE PLANET!`;
    case 'answered':
      return `${who}: HACK THE PLANET!`;
  }
};

const confirm: english.BoardText['confirm'] = (move) => {
  switch (move.type) {
    case 'bench':
      return `${name(move.card)} setzt aus`;
    case 'file':
      return `${name(move.card)} speichern`;
    case 'remove':
      return `${name(move.card)} entfernen`;
    case 'return':
      return `${name(move.card)} zurücklegen`;
    case 'shield':
      return `Mit ${name(move.card)} abwehren`;
    case 'allow':
      return 'Zulassen';
    case 'draw':
      return `Von ${move.end === 'top' ? 'oben' : 'unten'} ziehen`;
    case 'snoop':
      return 'SNOOP-Karte nehmen';
    case 'pass':
      return move.right ? 'Beide weitergeben' : `${name(move.left)} weitergeben`;
    case 'shout':
      return 'HACK THE PLANET!';
  }
};

export const text: typeof english.text = {
  ask: asking(asks, {
    answer: 'Antworte auf den Ruf',
    snoop: 'Nimm die SNOOP-Karte',
    passOne: 'Gib deine Karte nach links',
  }),
  announce,
  advise(move) {
    if (move.type === 'shout') return confirm(move);
    if (move.type === 'pass' && move.right)
      return `Gib ${name(move.left)} nach links und ${name(move.right)} nach rechts.`;
    return `${confirm(move)}${move.type === 'file' && move.end === 'bottom' ? ' und von unten ziehen' : ''}.`;
  },
  refusals: {
    unknownCard: () => `Nenne eine Karte, zum Weitergeben zwei: ${CARDS.join(', ')}.`,
    notNow: (step) => `Jetzt nicht. ${askedAt(asks, step) ?? 'Warte'}.`,
    notHeld: () => 'Diese Karte hast du nicht auf der Hand.',
    notFiled: () => 'Diese Karte liegt nicht in deinen DATEIEN.',
    notDrawn: () => 'Entscheide über die Karte, die du gerade gezogen hast.',
    notAHacker: () => 'Es muss ein Hacker mit 300 Baud sein.',
    needsFiles: () => 'Virus und Wurm brauchen eine weitere Karte in deinen DATEIEN.',
    noTap: () => 'Um von unten zu ziehen, brauchst du die Wanze in deinen DATEIEN.',
    drawsNothing: () => 'Mit dieser Karte ziehst du jetzt nichts.',
    deckEmpty: () => 'Das DECK ist leer.',
    passTwo: () => 'Gib zwei verschiedene Karten weiter: erst die für links, dann die für rechts.',
    nothingAtStake: () => 'Diese Karte nimmt dir nichts, es gibt also nichts abzuwehren.',
    notCalled: () => 'Noch hat niemand gerufen.',
    alreadyShouted: () => 'Der Planet hat dich schon beim ersten Mal gehört.',
  },
  options: {
    openSource: { label: 'Open Source: Handkarten offen' },
    encrypted: { label: 'Verschlüsselt: DATEIEN verdeckt' },
  },
  commands: [
    { example: '/bench cereal', meaning: 'Den Hacker wählen, der aussetzt' },
    { example: '/file gibson', meaning: 'Diese Karte speichern' },
    { example: '/file dumpster bottom', meaning: 'Sie speichern und dabei mit der Wanze ziehen' },
    { example: '/draw', meaning: 'Von oben ziehen' },
    { example: '/draw bottom', meaning: 'Mit der Wanze ziehen' },
    { example: '/snoop', meaning: 'Die SNOOP-Karte nehmen' },
    { example: '/pass worm curtis', meaning: 'Die erste Karte nach links geben, die zweite nach rechts' },
    { example: '/return tap', meaning: 'Diese Karte unter das DECK legen' },
    { example: '/remove virus', meaning: 'Nach der Müllsuche diese Karte entfernen' },
    { example: '/shield glitch', meaning: 'Mit diesem Hacker eine Karte abwehren' },
    { example: '/allow', meaning: 'Nicht abwehren' },
    { example: '/hack the planet', meaning: 'Auf den Ruf antworten' },
  ],
  holdings: { hand: { label: 'Hand', name }, encrypted: { label: 'Verdeckt', name } },
  leaving: 'Ein Bot übernimmt deine Hand und deine DATEIEN, und die Partie geht weiter.',
  rules,
  board: {
    ...signs,
    name,
    effectOf,
    announce,
    confirm,
    asks,
    facts: (card) => `${baudOf(card)} Baud, Wert ${valueOf(card)}`,
    faceDown: 'Verdeckt',
    hiddenFromOthers: 'Für die anderen verdeckt',
    deck: 'DECK',
    deckLabel: (size) => `DECK mit ${size}`,
    snoop: 'SNOOP',
    files: 'DATEIEN',
    ownFiles: 'Deine DATEIEN',
    hand: 'HAND',
    ownHand: 'Deine Hand',
    holding: (size) => `${size} auf der Hand`,
    empty: 'leer',
    unseen: (size) => `${size} verdeckt`,
    chooseLeft: (player) => `Wähle eine Karte für ${player}, links von dir`,
    chooseRight: (player) => `Nun eine für ${player}, rechts von dir`,
    toggles: { bottom: 'Von unten', keep: 'Speichern', drop: 'Zurück', allow: 'Keine Abwehr' },
    threat: (player, attacker, lost) =>
      `${name(attacker)} von ${player} würde dir ${lost.length > 0 ? list(lost.map(name)) : 'nichts'} nehmen.`,
    shieldHint: 'Tippe zur Abwehr auf einen gespeicherten 300er-Hacker.',
    tapHint: 'Tippe auf Karten oder Namen für Details.',
    log: 'Protokoll',
    booting: 'Einwahl läuft …',
    turn: (turn, limit) => `Zug ${turn} von höchstens ${limit}`,
    turnsLeft: (left) => (left === 1 ? 'Letzter Zug' : `Noch ${left} Züge`),
    call: 'HACK THE PLANET!',
    answer: 'Tippen und mitrufen',
    shouted: 'Hat mitgerufen',
    lamer: 'Lamer',
  },
};
