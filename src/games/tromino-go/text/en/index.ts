import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import { formatSquare, type Square } from '../../../../equipment/grid';
import { counted, list } from '../../../../equipment/text/en/grammar';
import { ALL_PIECES, MOST_MOVING_TURNS, MOST_PASSES, POINTS_TO_WIN } from '../../limits';
import { formatTromino, letterOf } from '../../notation';
import { dueIn, isMoving, opponentOf } from '../../placing';
import type { Ending, Move, Result, TrominoGo, Turn } from '../../shapes';
import { rules } from './rules';

type NameOf = (seat: Seat) => string;

function played({ seat, letter: index, from, to }: Turn, capital: boolean, nameOf: NameOf): string {
  if (!to) return `${nameOf(seat)} had no play, and passed`;
  return `${nameOf(seat)} ${from ? 'moved' : 'placed'} ${letterOf(index, capital)}`;
}

function cutOff(surrounded: number[], nameOf: NameOf): string {
  const parts = surrounded.flatMap((pieces, seat) => (pieces > 0 ? `${pieces} of ${nameOf(seat)}’s` : []));
  return list(parts);
}

function result({ by, winner, points, doubled, surrounded }: Result, nameOf: NameOf): string {
  if (by === 'passes') return `A tie, after ${MOST_PASSES} passes in a row.`;
  if (by === 'limit') return `A tie, after ${MOST_MOVING_TURNS} turns of moving.`;
  if (winner === null) return `Surrounded: ${cutOff(surrounded, nameOf)}. A tie.`;
  const scored = `${nameOf(winner)} scores ${doubled ? `${points / 2}, doubled to ${points}` : points}.`;
  if (by === 'concession') return `${nameOf(opponentOf(winner))} conceded the round. ${scored}`;
  return `Surrounded: ${cutOff(surrounded, nameOf)}. ${scored}`;
}

function ending({ winner, by }: Ending, nameOf: NameOf): string {
  const loser = nameOf(opponentOf(winner));
  const cause = { points: '', timeout: `${loser} ran out of time. `, leaving: `${loser} left. ` }[by];
  return `${cause}${nameOf(winner)} wins the game.`;
}

const offered = (name: string, points: number): string =>
  `${name} offers to concede the round for ${counted(points, 'point')}.`;

const board = {
  grid: 'The pieces',
  played,
  result,
  ending,
  offered,

  piece: (name: string, mark: string): string => `${name}’s ${mark}`,
  empty: 'empty',
  playable: 'empty, your piece can cover it',
  noMansLand: 'No Man’s Land',
  noMansLandPlayable: 'No Man’s Land, your piece can cover it',
  movable: (piece: string): string => `${piece}, can be moved`,
  ghost: 'your piece would go here',
  square: (square: Square, content: string): string => `${formatSquare(square)}: ${content}`,
  group: (name: string, pieces: number, square: Square, edges: number): string =>
    `${name}’s ${pieces === 1 ? 'piece' : `group of ${pieces}`} at ${formatSquare(square)} has ${edges === 0 ? 'no outside edge' : counted(edges, 'outside edge')}.`,
  mostAtRisk: (group: string): string => `Most at risk: ${group}`,

  outOf: `/${POINTS_TO_WIN}`,
  score: (name: string, points: number): string => `${name}: ${counted(points, 'point')}`,
  toPlay: (name: string, mark: string): string => `${name} plays ${mark} next`,
  pieces: (down: number): string => `${down} of ${ALL_PIECES}`,
  moving: (turns: number): string => `×2 · ${MOST_MOVING_TURNS - turns} left`,
  round: (number: number): string => `Round ${number}`,

  /** By the number of pieces down. */
  opening: [
    'The first piece goes anywhere. Gold edges face the outside: a group with none is surrounded.',
    'The second piece touches A along two edges or more.',
    'The third touches b along two edges, and stays clear of A.',
    'The fourth touches C along two edges, and stays clear of b.',
    'From now on: touch your opponent, two edges in all, and never the same letter.',
  ],
  movingBegins: `All ${ALL_PIECES} pieces are down. Now they move, and the round scores double.`,
  wouldEnd: (outcome: string): string => `This ends the round. ${outcome}`,

  turn: 'Turn',
  putBack: 'Put back',
  concede: 'Concede',
  offer: 'Offer',
  rounds: 'Rounds',
  choose: 'Tap a dot',
  chooseAnywhere: 'Tap a square',
  choosePiece: 'Tap a marked piece to move',
  confirm: (mark: string, moved: boolean): string => `${moved ? 'Move' : 'Place'} ${mark} here`,
  pass: 'No legal play: pass',
  waiting: 'Wait for your turn',
  nextRound: 'Next round',
  backToPlay: 'Back to the game',

  concessions: 'Conceding the round',
  concedeHelp:
    'Offer your opponent points to end this round. Play goes on until they accept, and you can’t take an offer back.',
  pointsOffered: 'Points to offer',
  ownOffer: (points: number): string => `Your offer of ${counted(points, 'point')} stands.`,
  makeOffer: (points: number): string => `Offer ${counted(points, 'point')}`,
  chooseOffer: 'Choose the points',
  losesGame: 'That would give them the game.',
  accept: (points: number): string => `Accept ${counted(points, 'point')}`,
};

export type Text = GameText<TrominoGo> & { board: typeof board };

function advise(move: Move): string | undefined {
  switch (move.type) {
    case 'place':
      return `Place your piece on ${formatTromino(move.to)}.`;
    case 'move':
      return `Move your piece on ${formatSquare(move.from)} to ${formatTromino(move.to)}.`;
    case 'pass':
      return 'Pass.';
    case 'accept':
      return 'Accept the points on offer.';
    case 'concede':
      return undefined;
  }
}

export const text: Text = {
  board,
  rules,

  ask({ round, viewer }) {
    const due = dueIn(round);
    if (due.seat !== viewer) return board.waiting;
    const mark = letterOf(due.letter, due.seat === round.starter);
    return isMoving(round) ? `Move one of your “${mark}” pieces` : `Place your “${mark}” piece`;
  },

  announce(event, nameOf) {
    switch (event.type) {
      case 'played': {
        const { from, to } = event.turn;
        const origin = from ? ` from ${formatTromino(from)} to` : ' on';
        return `${played(event.turn, event.capital, nameOf)}${to ? `${origin} ${formatTromino(to)}` : ''}.`;
      }
      case 'offered':
        return offered(nameOf(event.seat), event.points);
      case 'roundOver':
        return result(event.result, nameOf);
      case 'gameOver':
        return ending(event.ending, nameOf);
    }
  },

  advise,
  refusals: {
    notOnTurn: () => 'It is not your turn.',
    overlaps: () => 'There is no room for a piece there.',
    sameLetter: () => 'It would touch a piece with the same letter.',
    noOpponent: () => 'It must touch one of your opponent’s pieces.',
    tooLittle: () => 'It must touch along at least two units of edge.',
    openingEdges: () => 'It must touch the last piece along at least two units of edge.',
    openingApart: () => 'It may not touch your own last piece yet.',
    tooFar: () => 'Start within 100 squares of 0,0.',
    mustMove: () => 'All 30 pieces are down, so move one of yours instead.',
    mustPlace: () => 'Pieces move only once all 30 are down.',
    wrongPiece: () => 'Move a piece of your own that has this turn’s letter.',
    shutIn: () => 'That piece has no outside edge, so it can’t move.',
    wouldSplit: () => 'Lifting that piece would split the others in two.',
    samePlace: () => 'The piece must end up somewhere new.',
    canPlay: () => 'You may pass only when you have no legal play.',
    noOffer: () => 'Your opponent has not offered to concede this round.',
    offerStands: () => 'You have already offered at least that much.',
    badPoints: () => 'Concede from 1 to 7 points.',
    badShape: () => 'Give three squares that make an L, each as column and row: 0,0 1,0 0,1.',
  },

  options: {},

  commands: [
    { example: '/place 0,0 1,0 0,1', meaning: 'Place your piece on these squares, each as column and row' },
    { example: '/move 2,3 to 0,0 1,0 0,1', meaning: 'Move the piece that covers 2,3' },
    { example: '/pass', meaning: 'Pass, if you have no legal play' },
    { example: '/concede 2', meaning: 'Offer to give up the round for 2 points' },
    { example: '/accept', meaning: 'Accept your opponent’s concession' },
  ],

  leaving: 'Your opponent wins the game.',
};
