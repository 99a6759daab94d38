import { counted, figure } from '../../../equipment/text/en/grammar';
import { datesIn } from '../dates';
import { isolate } from '../isolate';
import { happenings } from './happenings';

const dates = datesIn('en');

export const historyText = {
  title: 'History',
  unfinished: 'Unfinished',
  finished: 'Finished',
  more: 'Show more',
  club: 'Club',
  backup: 'Back up or import',
  empty: {
    title: 'No matches yet',
    advice: 'Every match that you play on this device is kept here.',
    restore: 'Bring matches from a file',
  },
  search: {
    label: 'Search',
    placeholder: 'Name, game, month',
    /** What a search understands besides names. A joiner may stand before a month or a year. */
    words: { month: dates.month, today: 'today', yesterday: 'yesterday', joiners: ['in'] },
    filter: (count: number): string => (count > 0 ? `Filter · ${count}` : 'Filter'),
    game: 'Game',
    anyGame: 'Any game',
    player: 'Player',
    anyPlayer: 'Anyone',
    namesake: (name: string, number: number): string => `${isolate(name)} (${number})`,
    from: 'From',
    to: 'To',
    found: (count: number): string =>
      count === 0 ? 'No matches found' : `${figure(count)} ${count === 1 ? 'match' : 'matches'} found`,
    busy: 'Searching…',
    clear: 'Show all',
  },
  chooseGame: 'Choose a game',
  damaged: (count: number): string =>
    `${counted(count, 'saved match', 'saved matches')} can’t be read by this version of Parlour.`,
  date: dates.moment,
  status: {
    unfinished: 'Not finished',
    abandoned: 'Ended early',
    moribund: 'Ended as moribund',
    dispute: 'Ended by a dispute',
  },
  others: (count: number): string => `and ${count} more`,
  resume: 'Resume',
  noTable: 'This device is no longer at its table.',
  replay: 'Replay',
  rematch: 'Rematch',
  rematchFailed: 'The table couldn’t be opened. Check your connection, and try again.',
  fairness: (notes: number): string =>
    `See what was checked${notes > 0 ? `, and ${counted(notes, 'note')}` : ''}`,
  delete: {
    action: 'Delete this match',
    named: (game: string): string => `Delete this match of ${game}`,
    hint: 'It goes from this device only. Standings, trophies and the ledger are then worked out without it.',
    shared: {
      question: 'Delete a match that others are in?',
      detail:
        'Its table and chat go from this device too. The others aren’t told, and may be left waiting for you. To hand over your seat, resume the match and leave the table.',
      action: 'Delete',
    },
  },
  deleted: {
    title: (game: string): string => `${game} deleted`,
    withRewards: 'Trophies and the ledger no longer count it.',
    withTable: 'Its table has gone too.',
    undo: 'Undo',
    dismiss: 'Delete for good',
  },
  chart: {
    title: 'Scores over time',
    step: 'Change of score',
    start: 'Start',
    none: 'Nobody scored in this match.',
    noneYet: 'Nobody has scored yet.',
    choose: (drawn: number, players: number): string => `Players shown (${drawn} of ${players})`,
  },
  terms: 'How it was played',
  missing: { title: 'Match not found', advice: 'It isn’t saved on this device.' },
  scoreSheet: 'Running scores',
  moves: (count: number): string => `Every move (${count})`,
  happenings,
};
