import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import { type Area, formatSquare, type Square } from '../../../../equipment/grid';
import { counted, list } from '../../../../equipment/text/en/grammar';
import type { Fate } from '../../life';
import { LAST_TURN, POINTS_TO_WIN } from '../../limits';
import type { Carrier, Ending, Move, Order, Report, View, Viruses } from '../../shapes';
import { turnStory } from '../../story';
import { rules } from './rules';

type NameOf = (seat: Seat) => string;

const few = (seats: Seat[], nameOf: NameOf): string =>
  seats.length > 2 ? `${seats.length} players` : list(seats.map(nameOf));

const kinds: Record<Order['kind'], string> = {
  place: 'Place',
  infect: 'Infect',
  step: 'Step',
  destroy: 'Destroy',
  uninfect: 'Uninfect',
};

function order(made: Order): string {
  const start = `${kinds[made.kind]} ${formatSquare(made.square)}`;
  return made.kind === 'step' ? `${start} to ${formatSquare(made.to)}` : start;
}

function point({ leaders, most }: Pick<Report, 'leaders' | 'most'>, nameOf: NameOf): string {
  if (most === 0) return 'No point: no player has a cell.';
  if (leaders.length > 1) return `No point: ${few(leaders, nameOf)} tie on ${counted(most, 'cell')}.`;
  return `A point to ${few(leaders, nameOf)}, with ${counted(most, 'cell')}.`;
}

const eliminated = (seats: Seat[], nameOf: NameOf): string => `Out, with no cells: ${few(seats, nameOf)}.`;
const cured = (name: string): string => `Nobody took over ${name}’s virus, so its cells became clean.`;
const reseeded = 'Every cell died, so a clean block was put down.';
const span = ({ left, top, width, height }: Area): string =>
  `columns ${left} to ${left + width - 1} and rows ${top} to ${top + height - 1}`;

const fates: Record<Fate, string> = {
  survives: 'survives',
  lonely: 'dies alone',
  crowded: 'dies of crowding',
  born: 'a cell is born',
  staysEmpty: 'stays empty',
};

const endings: Record<Ending['by'], (names: string) => string> = {
  points: (names) => `${names} reached ${POINTS_TO_WIN} points.`,
  survival: (names) => `Only ${names} is left.`,
  lot: (names) => `Nobody is left, and the lot fell to ${names}.`,
  limit: (names) => `After ${LAST_TURN} turns, the lead is with ${names}.`,
};

const statuses: Record<Carrier['status'], string> = {
  playing: '',
  choosing: 'Joining',
  retired: 'Left, virus on offer',
  gone: 'Left',
  eliminated: 'Out',
};

const board = {
  grid: 'The active area',
  kinds,
  order,
  point,
  eliminated,
  cured,
  reseeded,
  statuses,
  ending: ({ by, winners }: Ending, nameOf: NameOf): string => endings[by](few(winners, nameOf)),

  empty: 'empty',
  clean: 'clean cell',
  infected: (name: string): string => `${name}’s cell`,
  square: (square: Square, content: string): string => `${formatSquare(square)}: ${content}`,
  outlook: (square: string, neighbours: number, fate: Fate): string =>
    `${square}, ${counted(neighbours, 'neighbour')}, ${fates[fate]}`,

  standings: 'Standings',
  standing: (name: string, points: number, cells: number): string =>
    `${name}: ${counted(points, 'point')}, ${counted(cells, 'cell')}`,
  cells: (cells: number): string => counted(cells, 'cell'),
  outOf: `/${POINTS_TO_WIN}`,
  columns: { player: 'Player', cells: 'Cells', points: 'Points' },
  you: (name: string): string => `${name} (you)`,

  turn: (turn: number): string => `Turn ${turn}`,
  welcome: 'Faded cells are about to die, and dashed ones to be born.',
  noPreview: 'The most cells after each generation scores.',
  forecast: (own: number, rival: number): string =>
    `If nobody else moves: ${counted(own, 'cell')} for you, ${rival} for your best rival.`,
  inDanger: 'You will be out unless you have a cell after this turn.',
  movesShown: (moves: number, conflicts: number): string =>
    conflicts > 0
      ? `${counted(moves, 'move')}, of which ${conflicts} clashed and did nothing.`
      : `${moves > 0 ? counted(moves, 'move') : 'No moves'}, and now a generation.`,
  fatesShown: (born: number, lonely: number, crowded: number): string =>
    `${born} born, ${lonely} died alone, ${crowded} died of crowding.`,

  preview: 'Preview',
  pass: 'Pass',
  cancel: 'Cancel',
  lastTurn: 'Last turn',
  choose: 'Tap a square',
  chooseOpening: 'Tap up to three squares',
  chooseStep: 'Tap where it steps to',
  confirmOpening: (moves: number, limit: number): string => `Confirm ${moves} of ${limit} moves`,
  confirmPass: 'Pass this turn',
  sealed: 'Your move is sealed',
  out: 'You are out of the game',

  chooseStart: 'Choose how to start',
  fresh: 'New virus',
  confirmFresh: 'Start afresh, with three moves',
  confirmAdopt: (name: string): string => `Take over ${name}’s virus`,

  passed: 'No move',
  timedOut: 'Ran out of time',
  conflict: 'clashed',
  area: (before: Area, after: Area): string =>
    span(before) === span(after)
      ? `The active area stayed at ${span(after)}.`
      : `The active area is now ${span(after)}. It was ${span(before)}.`,
  watchAgain: 'Watch it again',
};

export type Text = GameText<Viruses> & { board: typeof board };

function advise(move: Move, _: View, nameOf: NameOf): string {
  if (move.type === 'orders') return move.orders.map((made) => `${order(made)}.`).join(' ');
  if (move.type === 'adopt') return `Take over ${nameOf(move.seat)}’s virus.`;
  return move.type === 'fresh' ? 'Start a virus of your own.' : 'Pass.';
}

export const text: Text = {
  board,
  rules,

  ask({ viewer, carriers, turn }) {
    const carrier = carriers[viewer ?? -1];
    if (carrier?.status === 'choosing') return 'Choose the virus that you will play';
    return carrier?.opening ? 'Place or infect up to three cells' : `Make your move for turn ${turn}`;
  },

  announce(event, nameOf) {
    switch (event.type) {
      case 'joined':
        return `${nameOf(event.seat)} has joined.`;
      case 'retired':
        return `${nameOf(event.seat)} has left the game.`;
      case 'tooLate':
        return `No virus is left for ${nameOf(event.seat)} to take over.`;
      case 'adopted':
        return `${nameOf(event.seat)} has taken over ${nameOf(event.from)}’s virus.`;
      case 'turn':
        return turnStory(event, board, nameOf);
    }
  },

  advise,
  refusals: {
    notPlaying: () => 'You are not in the game.',
    chooseFirst: () => 'First choose the virus that you will play.',
    notChoosing: () => 'Only someone who has just joined chooses a virus.',
    notOnOffer: () => 'Name the letter of a virus whose player has left, and which still has cells.',
    tooLateToStart: () => 'After turn 10 you can only take over a virus.',
    oneMove: () => 'You have three moves in your first turn, and one in each turn after that.',
    openingKinds: () => 'In your first turn you can only place or infect.',
    squareTwice: () => 'Use a different square for each move.',
    outsideArea: () => 'That square is outside the active area.',
    notEmpty: () => 'That square already has a cell.',
    notClean: () => 'Only a clean cell can be infected.',
    notYours: () => 'You can only step, destroy or uninfect a cell of your own.',
    tooFar: () => 'A cell steps to one of the eight squares around it.',
    badSquares: () => 'Give each square as its column and row, such as 3,-1. A step needs two.',
  },

  options: {},

  commands: [
    { example: '/place 3,4', meaning: 'Put a new cell in column 3, row 4' },
    { example: '/infect 3,4', meaning: 'Infect the clean cell there' },
    { example: '/step 3,4 4,5', meaning: 'Move your cell to an empty square beside it' },
    { example: '/destroy 3,4', meaning: 'Remove your cell' },
    { example: '/uninfect 3,4', meaning: 'Make your cell clean' },
    { example: '/place 3,4 place 3,5 infect 6,1', meaning: 'Make your three opening moves' },
    { example: '/pass', meaning: 'Make no move this turn' },
    { example: '/adopt C', meaning: 'On joining, take over virus C' },
    { example: '/fresh', meaning: 'On joining, start a virus of your own' },
  ],

  leaving:
    'You can’t come back to this game. Unless a newcomer takes over your virus, its cells become clean at the end of the next turn.',
};
