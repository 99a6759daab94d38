const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const historyText = {
  title: 'History',
  unfinished: 'Unfinished',
  finished: 'Finished',
  empty: { title: 'No matches yet', advice: 'Every match that you play on this device is kept here.' },
  chooseGame: 'Choose a game',
  damaged: (count: number): string =>
    `${count} saved ${count === 1 ? 'match' : 'matches'} can’t be read by this version of Parlour.`,
  date: (time: number): string => dates.format(time),
  status: { unfinished: 'Not finished', abandoned: 'Ended early' },
  resume: 'Resume',
  missing: { title: 'Match not found', advice: 'It isn’t saved on this device.' },
  scoreSheet: 'Running scores',
  moves: (count: number): string => `Every move (${count})`,
  happenings: new Map([
    ['timeout', 'ran out of time'],
    ['leave', 'left the match'],
  ]),
};
