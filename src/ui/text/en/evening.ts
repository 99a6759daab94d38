import { counted } from '../../../equipment/text/en/grammar';

export const eveningText = {
  change: 'Change game',
  picker: {
    title: 'What next?',
    fitting: (people: number): string => (people > 1 ? `For the ${people} of you` : 'Games that fit'),
    others: 'Other games',
    favourite: 'Favourite',
    bots: (bots: number): string => `with ${counted(bots, 'bot')}`,
    watching: (people: number): string => `${people} would watch`,
    lacking: (people: number): string => `needs ${people} more`,
  },
  benched: 'Waiting for a seat',
  title: 'This evening',
  matches: (matches: number): string => counted(matches, 'match', 'matches'),
  wins: (wins: number): string => counted(wins, 'win'),
  times: (game: string, count: number): string => (count > 1 ? `${game} ×${count}` : game),
  more: (people: number): string => `and ${people} more`,
  reset: {
    action: 'Begin a new evening',
    question: 'Begin a new evening?',
    detail: 'The tally goes back to nothing for everyone. The matches stay in History.',
  },
  dictionary: 'This game’s dictionary is English.',
};
