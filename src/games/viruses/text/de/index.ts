import type { Seat } from '../../../../engine/game';
import { type Area, formatSquare } from '../../../../equipment/grid';
import { counted, list } from '../../../../equipment/text/de/grammar';
import type { Fate } from '../../life';
import { LAST_TURN, POINTS_TO_WIN } from '../../limits';
import type { Ending } from '../../shapes';
import { turnStory } from '../../story';
import type * as english from '../en/index';
import { rules } from './rules';

const cells = (count: number): string => counted(count, 'Zelle', 'Zellen');
const actions = (count: number): string => counted(count, 'Aktion', 'Aktionen');
const few = (seats: Seat[], nameOf: (seat: Seat) => string): string =>
  seats.length > 2 ? `${seats.length} Personen` : list(seats.map(nameOf));
const span = ({ left, top, width, height }: Area): string =>
  `Spalten ${left} bis ${left + width - 1} und Zeilen ${top} bis ${top + height - 1}`;

const fates: Record<Fate, string> = {
  survives: 'überlebt',
  lonely: 'stirbt an Einsamkeit',
  crowded: 'stirbt an Enge',
  born: 'eine Zelle entsteht',
  staysEmpty: 'bleibt leer',
};

const endings: Record<Ending['by'], (names: string) => string> = {
  points: (names) => `${names} hat ${POINTS_TO_WIN} Punkte erreicht.`,
  survival: (names) => `Nur ${names} ist noch übrig.`,
  lot: (names) => `Niemand ist übrig, und das Los fiel auf ${names}.`,
  limit: (names) => `Nach ${LAST_TURN} Runden vorn: ${names}.`,
};

const board: typeof english.text.board = {
  grid: 'Der aktive Bereich',
  kinds: { place: 'Setzen', infect: 'Infizieren', step: 'Ziehen', destroy: 'Zerstören', uninfect: 'Heilen' },
  order(made) {
    const square = formatSquare(made.square);
    if (made.kind === 'step') return `Von ${square} nach ${formatSquare(made.to)} ziehen`;
    return made.kind === 'place'
      ? `Auf ${square} setzen`
      : `${square} ${board.kinds[made.kind].toLowerCase()}`;
  },
  point({ leaders, most }, nameOf) {
    if (most === 0) return 'Kein Punkt: Niemand hat eine Zelle.';
    if (leaders.length > 1) return `Kein Punkt: ${few(leaders, nameOf)} haben je ${cells(most)}.`;
    return `Punkt für ${few(leaders, nameOf)}, mit ${cells(most)}.`;
  },
  eliminated: (seats, nameOf) => `Ohne Zellen ausgeschieden: ${few(seats, nameOf)}.`,
  cured: (name) => `Niemand hat das Virus von ${name} übernommen, seine Zellen sind nun gesund.`,
  reseeded: 'Alle Zellen sind gestorben, ein gesunder Block wurde ausgelegt.',
  statuses: {
    playing: '',
    choosing: 'Steigt ein',
    retired: 'Gegangen, Virus ist frei',
    gone: 'Gegangen',
    eliminated: 'Raus',
  },
  ending: ({ by, winners }, nameOf) => endings[by](few(winners, nameOf)),

  empty: 'leer',
  clean: 'gesunde Zelle',
  infected: (name) => `Zelle von ${name}`,
  square: (square, content) => `${formatSquare(square)}: ${content}`,
  outlook: (square, neighbours, fate) =>
    `${square}, ${counted(neighbours, 'Nachbar', 'Nachbarn')}, ${fates[fate]}`,

  standings: 'Spielstand',
  standing: (name, points, held) => `${name}: ${counted(points, 'Punkt', 'Punkte')}, ${cells(held)}`,
  cells,
  outOf: `/${POINTS_TO_WIN}`,
  columns: { player: 'Name', cells: 'Zellen', points: 'Punkte' },
  you: (name) => `${name} (du)`,

  turn: (turn) => `Runde ${turn}`,
  welcome: 'Blasse Zellen sterben gleich, gestrichelte entstehen.',
  noPreview: 'Wer nach einer Generation die meisten Zellen hat, punktet.',
  forecast: (own, rival) =>
    `Zieht sonst niemand: ${cells(own)} für dich, ${rival} für das stärkste andere Virus.`,
  inDanger: 'Ohne Zelle nach dieser Runde scheidest du aus.',
  movesShown: (moves, conflicts) =>
    conflicts > 0
      ? `${actions(moves)}, davon ${conflicts} im Konflikt und ohne Wirkung.`
      : `${moves > 0 ? actions(moves) : 'Keine Aktionen'}, und nun eine Generation.`,
  fatesShown: (born, lonely, crowded) =>
    `${born} entstanden, ${lonely} an Einsamkeit und ${crowded} an Enge gestorben.`,

  preview: 'Vorschau',
  pass: 'Passen',
  cancel: 'Zurück',
  lastTurn: 'Rückblick',
  choose: 'Tippe auf ein Feld',
  chooseOpening: 'Tippe auf bis zu drei Felder',
  chooseStep: 'Tippe auf das Zielfeld',
  confirmOpening: (moves, limit) => `${moves} von ${limit} Aktionen bestätigen`,
  confirmPass: 'Diese Runde passen',
  sealed: 'Dein Zug ist versiegelt',
  out: 'Du bist ausgeschieden',

  chooseStart: 'Wähle deinen Einstieg',
  fresh: 'Neues Virus',
  confirmFresh: 'Neu anfangen, mit drei Aktionen',
  confirmAdopt: (name) => `Virus von ${name} übernehmen`,

  passed: 'Kein Zug',
  timedOut: 'Zeit abgelaufen',
  conflict: 'Konflikt',
  area: (before, after) =>
    span(before) === span(after)
      ? `Der aktive Bereich umfasst weiterhin die ${span(after)}.`
      : `Der aktive Bereich umfasst nun die ${span(after)}. Zuvor waren es die ${span(before)}.`,
  watchAgain: 'Noch einmal ansehen',
};

export const text: typeof english.text = {
  board,
  rules,

  ask({ viewer, carriers, turn }) {
    const carrier = carriers[viewer ?? -1];
    if (carrier?.status === 'choosing') return 'Wähle dein Virus';
    return carrier?.opening ? 'Setze oder infiziere bis zu 3 Zellen' : `Mach deinen Zug für Runde ${turn}`;
  },

  announce(event, nameOf) {
    switch (event.type) {
      case 'joined':
        return `${nameOf(event.seat)} ist eingestiegen.`;
      case 'retired':
        return `${nameOf(event.seat)} hat das Spiel verlassen.`;
      case 'tooLate':
        return `Für ${nameOf(event.seat)} ist kein Virus mehr frei.`;
      case 'adopted':
        return `${nameOf(event.seat)} hat das Virus von ${nameOf(event.from)} übernommen.`;
      case 'turn':
        return turnStory(event, board, nameOf);
    }
  },

  advise(move, _, nameOf) {
    if (move.type === 'orders') return move.orders.map((made) => `${board.order(made)}.`).join(' ');
    if (move.type === 'adopt') return `Übernimm das Virus von ${nameOf(move.seat)}.`;
    return move.type === 'fresh' ? 'Beginne mit einem eigenen Virus.' : 'Passe.';
  },
  refusals: {
    notPlaying: () => 'Du spielst nicht mit.',
    chooseFirst: () => 'Wähle zuerst dein Virus.',
    notChoosing: () => 'Ein Virus wählt nur, wer gerade eingestiegen ist.',
    notOnOffer: () => 'Nenne den Buchstaben eines verlassenen Virus, das noch Zellen hat.',
    tooLateToStart: () => 'Nach Runde 10 kannst du nur noch ein Virus übernehmen.',
    oneMove: () => 'In deiner ersten Runde hast du drei Aktionen, danach je eine.',
    openingKinds: () => 'In deiner ersten Runde kannst du nur setzen oder infizieren.',
    squareTwice: () => 'Nimm für jede Aktion ein anderes Feld.',
    outsideArea: () => 'Dieses Feld liegt außerhalb des aktiven Bereichs.',
    notEmpty: () => 'Auf diesem Feld ist schon eine Zelle.',
    notClean: () => 'Nur eine gesunde Zelle lässt sich infizieren.',
    notYours: () => 'Ziehen, zerstören oder heilen kannst du nur eigene Zellen.',
    tooFar: () => 'Eine Zelle zieht auf eines ihrer acht Nachbarfelder.',
    badSquares: () => 'Gib jedes Feld mit Spalte und Zeile an, etwa 3,-1. Zum Ziehen brauchst du zwei.',
  },

  options: {},

  commands: [
    { example: '/place 3,4', meaning: 'Eine neue Zelle in Spalte 3, Zeile 4 setzen' },
    { example: '/infect 3,4', meaning: 'Die gesunde Zelle dort infizieren' },
    { example: '/step 3,4 4,5', meaning: 'Deine Zelle auf ein leeres Nachbarfeld ziehen' },
    { example: '/destroy 3,4', meaning: 'Deine Zelle zerstören' },
    { example: '/uninfect 3,4', meaning: 'Deine Zelle heilen' },
    { example: '/place 3,4 place 3,5 infect 6,1', meaning: 'Deine drei Eröffnungsaktionen ausführen' },
    { example: '/pass', meaning: 'In dieser Runde passen' },
    { example: '/adopt C', meaning: 'Beim Einstieg Virus C übernehmen' },
    { example: '/fresh', meaning: 'Beim Einstieg mit einem eigenen Virus beginnen' },
  ],

  leaving:
    'Du kannst nicht in dieses Spiel zurück. Übernimmt niemand dein Virus, werden seine Zellen am Ende der nächsten Runde gesund.',
};
