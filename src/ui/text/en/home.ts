import type { Trouble } from '../../../store';

/** What the app's shell and home screen say. It loads with the first screen, so it stays small. */
export const homeText = {
  appName: 'Parlour',
  tagline: 'Game night, on everyone’s phone or just one.',
  join: 'Join a table',
  host: 'Host',
  playHere: 'Play on this device',
  rulesOf: (game: string): string => `Rules of ${game}`,
  games: 'Choose a game',
  players: (min: number, max: number): string => (min === max ? `${min} players` : `${min}–${max} players`),
  minutes: (minutes: number): string => `${minutes} min`,
  groupSize: 'How many of you?',
  anySize: 'Any number',
  sized: (people: number): string => `${people} of us`,
  carryOn: 'Carry on',
  history: 'History',
  club: 'Club',
  settings: 'Settings',
  home: 'Home',
  back: 'Back',
  list: (names: string[]): string => new Intl.ListFormat('en-GB').format(names),
  name: {
    title: 'What shall we call you?',
    label: 'Your name',
    hint: 'Only the people at your table see it.',
    missing: 'Type a name first.',
    submit: 'Take a seat',
  },
  install: {
    button: 'Install Parlour',
    promise: 'No accounts, no adverts, and every deal is checked.',
    iosSteps: [
      'Tap the Share button in your browser’s toolbar.',
      'Choose “Add to Home Screen”.',
      'Open Parlour from your Home Screen. It works offline too.',
    ],
  },
  update: { ready: 'A new version of Parlour is ready.', apply: 'Update', later: 'Later' },
  storageTrouble: {
    full: 'This device has no room left to save your games. You can play on, but keep this page open.',
    unavailable: 'This browser isn’t saving your games. You can play on, but keep this page open.',
  } satisfies Record<Trouble, string>,
  dismiss: 'OK',
  loading: 'Loading…',
  loadFailed: {
    title: 'That didn’t load',
    advice: 'Check your connection and try again. Your games are safe.',
    retry: 'Try again',
  },
};
