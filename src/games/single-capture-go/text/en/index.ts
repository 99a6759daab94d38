import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import { counted, list } from '../../../../equipment/text/en/grammar';
import { nameOfSquare } from '../../notation';
import { causesIn, collisionsIn, landingsIn } from '../../rounds';
import type { CaptureGo, Doom, Round } from '../../shapes';

type Namer = (seat: Seat) => string;

const CAUSES: Record<Doom['cause'], string> = {
  captured: 'a group had no liberty',
  absent: 'no move was made',
  left: 'left the game',
};

function doomLines({ dooms }: Round, nameOf: Namer): string[] {
  return dooms.map(
    ({ seat, cause, letters }) =>
      `Doom for ${nameOf(seat)}, with ${counted(letters, 'letter')}: ${CAUSES[cause]}.`,
  );
}

function collisionLines(round: Round, nameOf: Namer): string[] {
  return collisionsIn(round).map(
    ({ square, seats }) => `${list(seats.map(nameOf))} collided on ${square}, leaving an @.`,
  );
}

const board = {
  progress: (round: number, alive: number, seats: number): string =>
    `Round ${round} · ${alive} of ${seats} still in`,
  doomed: 'Doomed',
  left: 'Left',
  hint: 'Keep an empty square beside each of your groups, and close in on someone else’s.',

  grid: 'The board',
  blocked: '@',
  empty: (square: string): string => `${square}, empty`,
  lastLiberty: (square: string): string => `${square}, empty, a group’s last liberty`,
  blockedSquare: (square: string): string => `${square}, @`,
  letter: (square: string, letter: string, name: string, imperilled: boolean): string =>
    `${square}, ${letter}, ${name}${imperilled ? ', one liberty left' : ''}`,

  choose: 'Choose a square',
  imperilled: 'A group of yours has one liberty',
  confirm: (square: string): string => `Play ${square}`,
  change: (square: string): string => `Change to ${square}`,
  suicide: (square: string): string => `Play ${square} and be doomed`,
  sealed: (square: string): string => `${square} is sealed. You can still change it`,
  closed: (square: string): string => `${square} is sealed`,
  out: 'You are out of this game',

  headline(round: Round, nameOf: Namer): string {
    if (round.dooms.length > 0) return `Doomed: ${list(round.dooms.map(({ seat }) => nameOf(seat)))}`;
    const squares = collisionsIn(round).map(({ square }) => square);
    if (squares.length === 0) return 'Every letter was placed';
    return `${squares.length === 1 ? 'A collision' : 'Collisions'} on ${list(squares)}`;
  },
  why(round: Round, nameOf: Namer): string {
    const causes = causesIn(round)
      .map((cause) => CAUSES[cause])
      .join('; ');
    if (causes) return causes.replace(/^./, (first) => first.toUpperCase());
    return collisionLines(round, nameOf).join(' ') || 'A red ring marks a group with one liberty';
  },
  story: (round: Round, nameOf: Namer): string[] => [
    ...collisionLines(round, nameOf),
    ...doomLines(round, nameOf),
  ],
  standingStill: (rounds: number): string => `No change. ${rounds} more like it, and letters are counted`,
  endings: {
    allDoomed: 'All fell at once',
    standstill: 'Nothing changed',
  },
  counted: (ending: string, name: string | undefined): string =>
    name === undefined ? `${ending}, and nobody has most letters` : `${ending}. Most letters: ${name}`,
};

export type Text = GameText<CaptureGo> & { board: typeof board };

export const text: Text = {
  board,

  ask: () => 'Choose a square for your letter',

  announce(event, nameOf) {
    if (event.type === 'left') return `${nameOf(event.seat)} has left, and is doomed when this round ends.`;
    const placed = landingsIn(event.round).map(({ square, seat }) => `${nameOf(seat)} played ${square}.`);
    return [...placed, ...board.story(event.round, nameOf)].join(' ');
  },

  advise: (move) => `Put your letter on ${nameOfSquare(move)}.`,
  refusals: {
    occupied: (square) => `There is already a letter on ${square}.`,
    offBoard: (corner) => `The board runs from a1 to ${corner}.`,
    notASquare: () => 'Name a square by its row and then its column, such as b4.',
    notPlaying: () => 'You are out of this game.',
  },

  options: {},

  commands: [{ example: '/play b4', meaning: 'Play row b, column 4, or change your move to it' }],

  leaving: 'You will be doomed when this round ends, and your letters will turn into @.',

  rules: {
    gist: [
      'Each round, everyone secretly chooses a square for their letter.',
      'If any group of your letters has no empty square beside it, you are out.',
      'The last player left wins.',
    ],
    sections: [
      {
        title: 'The board',
        paragraphs: [
          'Three to twelve play, each with a letter and a colour. The board is the smallest square with twelve places for each player: 6 by 6 for three, up to 12 by 12 for twelve. Rows have letters and columns have numbers, so b1 is just under a1.',
        ],
      },
      {
        title: 'A round',
        paragraphs: [
          'Everyone chooses one square with no letter on it. There is no passing. You can change your choice until the round closes, which it does as soon as everyone has chosen.',
          'If you alone chose a square, your letter goes there. If two or more chose it, they collide: it gets an @, and that was their move.',
          'An @ belongs to nobody. It is not empty, so it gives no liberty, but it may be played on later.',
        ],
      },
      {
        title: 'Liberty and doom',
        paragraphs: [
          'Your letters that touch side to side form a group, and a lone letter is a group too. Corners don’t join. A liberty is an empty square at the side of a group. The board rings a group in red when it is down to one, and puts a cross on that square.',
          'Once the round’s letters are placed, anyone who has a group with no liberty is doomed. All their letters turn into @, and they are out. Everyone is judged at the same moment, so capturing does not rescue a group of your own, and you can doom yourself.',
          'Say A is on a1 and B on a2. If B and C both play b1, it becomes an @, and that dooms A.',
        ],
      },
      {
        title: 'Winning',
        paragraphs: [
          'The last player who is not doomed wins. If all who remain are doomed together, the one with most letters after that round’s placings wins. If that is a tie, nobody does.',
          'If three rounds in a row change no square and doom nobody, the letters are counted in the same way. The number under each name is that player’s letters.',
          'The winner of a game that three or more started takes a Jade Grapefruit.',
        ],
      },
      {
        title: 'Running out of time, and leaving',
        paragraphs: [
          'The clock is off unless the table chooses a pace. If your time runs out with no square chosen, you are doomed in that round.',
          'If you leave, your move lapses and you are doomed when the round ends. You can’t then win on a count of letters.',
        ],
      },
    ],
    credits: 'From rule 1250.13 of Ackanomic, written by Guy Fawkes (Robert Shimmin).',
  },
};
