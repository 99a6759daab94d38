import { toCsv, type Cell } from '../../club/csv';
import { gamesIn, ofGame, type Contest } from '../../club/placings';
import { leagueTable } from '../../club/statistics';
import { gameName } from '../text/chosen';
import { saveFile } from '../../widgets/save-file';

// Programs read these, so they are the same in every language.
const COLUMNS = ['Player', 'Game', 'Matches', 'Wins', 'Current streak', 'Best streak', 'Rating'];
const ALL_GAMES = 'All games';

function rowsFor(game: string, contests: Contest[]): Cell[][] {
  return leagueTable(contests).map(({ member, played, wins, streak, bestStreak, rating }) => [
    member.name,
    game,
    played,
    wins,
    streak,
    bestStreak,
    rating,
  ]);
}

export function saveSpreadsheet(contests: Contest[]): void {
  const rows = [
    COLUMNS,
    ...rowsFor(ALL_GAMES, contests),
    ...gamesIn(contests).flatMap((game) => rowsFor(gameName(game), ofGame(contests, game))),
  ];
  saveFile('parlour-statistics.csv', new Blob([toCsv(rows)], { type: 'text/csv;charset=utf-8' }));
}
