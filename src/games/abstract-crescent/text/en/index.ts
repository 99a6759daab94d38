import type { GameText } from '../../../../engine/text';
import { gainOf, isPlaying, lowestPicks, signed, sumOf } from '../../numbers';
import type { Crescent, Round } from '../../shapes';

const board = {
  progress: (round: number, target: number): string => `Round ${round} · More than ${target} wins`,
  out: 'Out',
  leader: 'In the lead',
  joining: 'Joining',
  startsAt: (number: number): string => `Lowest pick ${number}`,
  hint: 'The lowest pick scores, and scores most when the next one is close behind.',

  numbers: 'Your pick',
  other: 'Other',
  otherLabel: 'Another number',
  choose: (step: number): string => `Your picks go up in steps of ${step}`,
  lastChance: 'Pick now, or you will be dropped',
  notYours: 'That is not one of your numbers',
  confirm: (number: number): string => `Pick ${number}`,
  sealed: (number: number): string => `Your ${number} is sealed`,
  rejoin: 'Rejoin the game',
  dropped: 'You are out of the game. You can come back, but any points you had are gone.',
  waiting: 'You get a number when this round ends.',

  firstStops: 'The lowest that each can pick',
  picksOf: (round: number): string => `The lowest picks of round ${round}`,
  terms: {
    players: (count: number): string => `2 × ${count} players`,
    lowest: 'lowest',
    next: 'next lowest',
    gain: 'points',
  },
  scored: (name: string, gain: number): string => `${name} was lowest, for ${signed(gain)}`,
  youScored: (gain: number): string => `You were lowest, for ${signed(gain)}`,
  nobodyPicked: 'Nobody picked a number',
  gap({ lowest, next }: Round): string {
    if (!lowest) return 'No points were scored';
    if (!next) return 'The only pick, so nothing is taken off';
    return `The next pick was ${next.number - lowest.number} higher, which is taken off`;
  },
  endings: {
    target: (target: number): string => `That is a score of more than ${target}`,
    lastRound: (): string => 'After 100 rounds, the highest score wins',
    tooFew: (): string => 'Too few players are left to go on',
  },
};

export type Text = GameText<Crescent> & { board: typeof board };

export const text: Text = {
  board,

  ask: (view) =>
    view.viewer !== null && isPlaying(view, view.viewer)
      ? `Pick one of ${lowestPicks(view, view.viewer, 3).join(', ')}…`
      : 'Rejoin when you are ready',

  announce(event, nameOf) {
    switch (event.type) {
      case 'left':
        return `${nameOf(event.seat)} has left the game.`;
      case 'dropped':
        return `${nameOf(event.seat)} missed three rounds, and is out of the game.`;
      case 'joining':
        return `${nameOf(event.seat)} joins when this round ends.`;
      case 'reveal': {
        const { round } = event;
        if (!round.lowest) return `${board.nobodyPicked}.`;
        return `${board.scored(nameOf(round.lowest.seat), gainOf(round))}: ${sumOf(round)}.`;
      }
    }
  },

  advise: (move) => (move.type === 'pick' ? `Pick ${move.number}.` : 'Rejoin the game.'),
  refusals: {
    notYours: (lowest) => `Your numbers this round are ${lowest} and so on.`,
    notANumber: () => 'Pick one whole number, from 1 up.',
    notPlaying: () => 'You have no number in this round.',
    notOut: () => 'You are already in the game.',
  },

  options: {},

  commands: [
    { example: '/pick 7', meaning: 'Seal 7 as your pick for this round' },
    { example: '/rejoin', meaning: 'Come back after being dropped for missing three rounds' },
  ],

  leaving: 'You lose any points you have, and keep a score below zero. You can join again later.',

  rules: {
    gist: [
      'Each round, everyone secretly picks one of their own numbers. The lowest pick scores.',
      'It scores twice the number of players, less its gap to the next pick. That can be a loss!',
      'The first to have more than five times the number of players wins.',
    ],
    sections: [
      {
        title: 'Your numbers',
        paragraphs: [
          'Two to 100 play. Call the number of players n. Each has a number from 0 to n − 1, drawn by lot at the start.',
          'You may pick your own number, or that plus n as often as you like. With four players, number 1 may pick 1, 5, 9 and so on. A pick must be above zero, so number 0 may pick 4, 8, 12 and so on. No two picks can ever be the same.',
          'The board shows the lowest pick open to each player, and offers your lowest five. You may type any other, up to about nine thousand million million. Once you confirm a pick you can’t change it.',
          'After each round everyone’s number goes up by one, and the highest goes round to 0.',
        ],
      },
      {
        title: 'Scoring',
        paragraphs: [
          'A round waits for every pick. Only the lowest scores: 2n, plus that pick, minus the next lowest. If only one player picked, they score 2n.',
          'So with picks of 4, 5, 6 and 7, the 4 scores 8 + 4 − 5 = 7. With 15, 1 and 11, the 1 scores 6 + 1 − 11, and loses 4. When you can’t be lowest, going high can make the winner pay.',
        ],
      },
      {
        title: 'Winning',
        paragraphs: [
          'The game ends when a round leaves somebody with more than 5n points; exactly 5n is not enough. Here n is counted after that round’s leavers have gone and its joiners have come in. The highest score wins, and a tie shares the win.',
          'After 100 rounds the highest score wins in any case. If a round ends with only one player left in the game, that player wins.',
          'A sole winner of a game that three or more started takes a Jade Grapefruit. If five or more played at any stage, the host earns A$5 of play money as referee.',
        ],
      },
      {
        title: 'Joining, leaving and coming back',
        paragraphs: [
          'Anyone may join a game in progress, with no points. When the round ends they take the next free number, before everyone’s goes up by one.',
          'If you leave, you lose your points, but a score below zero stays with you if you come back. Your pick in that round lapses. You count towards n until the round ends, and then the numbers above yours close up.',
          'The clock is off unless the table chooses a pace. If your time runs out you have no pick in that round. Miss three in a row and you are dropped, just as if you had left. You keep your seat, and can rejoin with one tap.',
        ],
      },
    ],
    credits:
      'From rule 1250.21 of Ackanomic, written by Slakko (Duncan Richer), who turned Mornington Crescent into arithmetic. The rule credits Conway with developing that game.',
  },
};
