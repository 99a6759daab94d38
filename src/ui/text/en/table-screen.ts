import { listNames } from './names';

export const screenText = {
  name: 'Table screen',
  use: 'Use this device as the table screen',
  useHint: 'A tablet or TV shows the board, and phones show the hands.',
  confirm: {
    question: 'Make this the table screen?',
    action: 'Use as the screen',
    detail: (names: string[]): string =>
      `Nobody plays on a table screen. ${listNames(names)} will leave the table, and can join again on a phone.`,
  },
  stop: 'Stop being the table screen',
  remove: 'Remove the table screen',
  hosts: 'The table screen is hosting.',
  cardsApart: 'The table screen deals, so no player’s device knows another’s cards.',
  cardsShared: 'The table screen deals, so each device knows only the cards of those who play on it.',
  scan: 'Scan to join',
  orType: (address: string): string => `Or open ${address} and type the code.`,
  nobodyYet: 'Nobody yet. Scan the code to take a seat.',
  setUp: 'Set up the table',
  wholeBoard: 'Show the whole board',
  wholeBoardHint: 'For when you can’t see the table screen.',
};
