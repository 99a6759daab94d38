import type { GameText } from '../../../../engine/text';
import { counted } from '../../../../equipment/text/en/grammar';
import type { Mediocrity } from '../../shapes';
import { MOST_NAMED, sift, type Sifting } from '../../sifting';

function reason({ struck, mediocre }: Sifting, count: number): string {
  const middle = count % 2 === 0 ? 'the lower of the two in the middle' : 'in the middle';
  if (struck.length === 0) return `${mediocre ?? ''} is ${middle}, and nobody shares it.`;
  const shared =
    struck.length > MOST_NAMED
      ? `${struck.length} shared middles are struck out in turn.`
      : `The middle is shared, so out go the ${struck.map((number) => `${number}s`).join(', then the ')}.`;
  if (mediocre === null) return `${shared} Nothing is left.`;
  return `${shared} ${count === 1 ? `Only ${mediocre} is left` : `Of the rest, ${mediocre} is ${middle}`}.`;
}

const board = {
  progress: (round: number, scored: number, needed: number): string =>
    `Round ${round} · ${scored} of ${needed} points scored`,
  left: 'Left',
  wouldWin: 'The mediocre score so far',
  hint: 'The middle pick scores a point. In the end, the middle score wins.',

  numbers: 'Your number',
  choose: (highest: number): string => `Choose a number from 1 to ${highest}`,
  confirm: (number: number): string => `Pick ${number}`,
  sealed: (number: number): string => `Your ${number} is sealed`,
  hasSealed: 'Sealed pick',
  choosing: 'No pick yet',

  picksOf: (round: number): string => `The picks of round ${round}`,
  /** `count` is how many numbers were left when the last middle was found. */
  reason,
  struck: 'Struck out',
  mediocre: 'Mediocre',
  drawnMark: '*',
  drawnNote: '* Drawn at random, because time ran out.',
  scored: (name: string): string => `A point to ${name}`,
  youScored: 'A point to you',
  nobodyScored: 'No mediocre pick, so no point',
  toGo: (points: number): string => `The scores are judged after ${counted(points, 'more point')}`,
  undecided: 'No score is mediocre yet, so play goes on',
  judgedNext: 'The scores are judged after this round',

  scoresNow: 'The scores as they stand',
  finalScores: 'The final scores',
  endings: {
    won: 'The most mediocre score wins',
    tooLong: 'Ten rounds for each player, and no winner',
    tooFew: 'Fewer than three are left, so nobody wins',
  },
  trophy: 'A small, chipped Jade Grapefruit with a wilted leaf',
  plaque: 'OK',
  won: (name: string): string => `${name} wins, more or less`,
  youWon: 'You win, more or less',
  complain: 'The winner may grumble about the trophy, but not with any passion.',
};

export type Text = GameText<Mediocrity> & { board: typeof board };

export const text: Text = {
  board,

  ask: ({ highest }) => `Pick a number from 1 to ${highest}`,

  announce(event, nameOf) {
    switch (event.type) {
      case 'left':
        return `${nameOf(event.seat)} has left the game.`;
      case 'reveal': {
        const { picks } = event.round;
        const shown = picks.flatMap((pick, seat) => (pick === null ? [] : `${nameOf(seat)} ${pick}`));
        const { seat } = sift(picks);
        return `The picks: ${shown.join(', ')}. ${seat === null ? board.nobodyScored : board.scored(nameOf(seat))}.`;
      }
      case 'judged': {
        const { seat } = sift(event.scores);
        return seat === null ? `${board.undecided}.` : `${nameOf(seat)} has the most mediocre score.`;
      }
    }
  },

  advise: ({ number }) => `Pick ${number}.`,
  refusals: {
    tooHigh: (highest) => `The numbers only go up to ${highest}.`,
    notANumber: () => 'Pick one whole number, from 1 up.',
    notPlaying: () => 'You are no longer in this game.',
  },

  options: {},

  commands: [{ example: '/pick 3', meaning: 'Seal 3 as your number for this round' }],

  leaving: 'Your score stops counting, and the others play on. If fewer than three are left, nobody wins.',

  rules: {
    gist: [
      'Each round, everyone secretly picks a number. The middle one scores a point.',
      'If the middle is shared, those picks are struck out and the next middle is found.',
      'When the points add up to twice the players, the middle score wins. Not the highest!',
    ],
    sections: [
      {
        title: 'A round',
        paragraphs: [
          'Three to 28 play. Everyone picks a whole number from 1 up to twice the number of players: 1 to 6 for three, 1 to 8 for four. Once you confirm a pick you can’t change it.',
          'The picks are shown together. Whoever has the most mediocre one scores a point.',
        ],
      },
      {
        title: 'The most mediocre number',
        paragraphs: [
          'Lay the numbers out from lowest to highest, and look at the middle one. With an even count, look at the lower of the middle two. If only one player has that number, it is the most mediocre.',
          'If it is shared, strike out every copy of it and look again at what remains. If nothing remains, no number is mediocre, and nobody scores.',
          'So of 1, 3, 3, 6 the 3s go, and the 1 scores. Of 1, 4, 4, 7, 9 the 4s go, and the 7 scores. Of 1, 1, 4, 4 nothing is left.',
        ],
      },
      {
        title: 'Winning',
        paragraphs: [
          'Once a round ends with the scores adding up to at least twice the number of players, the scores are laid out and struck in just the same way. The most mediocre score wins. If there is none, play another round and look again.',
          'So with scores of 3, 3 and 0, the 0 wins. With 2, 2 and 2 play goes on, and at 3, 2 and 2 the 3 wins.',
          'If there is still no winner after ten rounds for each player in the game, nobody wins. The trophy is a Jade Grapefruit, and a rather mediocre example of one.',
        ],
      },
      {
        title: 'Running out of time, and leaving',
        paragraphs: [
          'The clock is off unless the table chooses a pace. If your time runs out you are given a number at random, which is marked as such and can still score.',
          'If you leave, your pick and your score stop counting at once, and the points needed and the limit on rounds follow the players who remain. The range of numbers shrinks from the next round. With fewer than three players left, the game ends with no winner.',
        ],
      },
    ],
    credits:
      'Invented by Douglas Hofstadter, for his column Metamagical Themas in Scientific American. This version is from rule 1250.17 of Ackanomic, written by Guy Fawkes (Robert Shimmin).',
  },
};
