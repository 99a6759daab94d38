import { counted } from '../../../equipment/text/en/grammar';
import { datesIn } from '../dates';

const dates = datesIn('en');

export const clubText = {
  title: 'The club',
  rooms: { label: 'Rooms of the club', standings: 'Standings', trophies: 'Trophies', ledger: 'Ledger' },
  empty: {
    title: 'No rivalries yet',
    advice: 'Finish a match, and wins, streaks and ratings start to gather here.',
    action: 'Choose a game',
  },
  game: 'Game',
  allGames: 'All games',
  record: (wins: number, played: number): string =>
    `${counted(wins, 'win')} in ${counted(played, 'match', 'matches')}`,
  streak: (wins: number): string => `${wins} in a row`,
  rating: 'Rating',
  unrated: 'Not rated',
  aboutRatings:
    'Ratings start at 1000 and move only when people play each other. Beating someone with a higher one counts for more.',
  saveSpreadsheet: 'Save as a spreadsheet',
  member: {
    missing: { title: 'Player not found', advice: 'No match on this device has them in it.' },
    figures: { played: 'Matches', wins: 'Wins', bestStreak: 'Best streak', rating: 'Rating' },
    noResults: 'No finished matches as a player yet.',
    rivals: 'Head to head',
    rivalry: (ahead: number, level: number, behind: number): string =>
      [`${ahead} ahead`, ...(level > 0 ? [`${level} level`] : []), `${behind} behind`].join(', '),
    byGame: 'By game',
    bestStreak: (wins: number): string => `best streak ${wins}`,
  },
  merge: {
    title: 'Profiles',
    advice: 'Someone who has played from two phones, or on a shared one, may be listed twice.',
    open: 'Merge with another profile',
    question: (name: string): string => `Who else is ${name}?`,
    lastSeen: (game: string, time: number): string => `Last played ${game}, ${dates.day(time)}`,
    includes: (name: string): string => `Includes ${name}`,
    undo: 'Separate',
  },
};
