import { describe, expect, it } from 'vitest';
import { toCsv } from './csv';
import { People } from './people';
import { contestsOf, ofGame } from './placings';
import { leagueTable, rivalriesOf } from './statistics';

const GAMES = {
  low: { winner: 'lowest' },
  pairs: { winner: 'highest', teams: 2 },
  tale: { winner: 'other' },
};
let clock = 0;

/** A name in lower case is a bot's. */
function match(game, scores, winners, more = {}) {
  const players = Object.keys(scores).map((name) => {
    const bot = name === name.toLowerCase();
    return { name, key: bot ? undefined : name, bot, mine: false, ...more[name] };
  });
  const verdict = { status: 'verified' };
  const played = { id: `${++clock}`, startedAt: clock, status: 'finished', verdict };
  return { ...played, game, players, scores: Object.values(scores), winners };
}

function club(matches, merges?) {
  const people = new People(matches, merges);
  const contests = contestsOf(matches, people, (id) => GAMES[id]);
  const named = (name) => people.all.find((member) => member.name === name);
  const rivalries = (name) =>
    rivalriesOf(named(name), contests).map(({ rival, ahead, level, behind }) => [
      rival.name,
      ahead,
      level,
      behind,
    ]);
  return { contests, rivalries };
}
const rows = (contests) =>
  leagueTable(contests).map(({ member, played, wins, streak, bestStreak }) => [
    member.name,
    played,
    wins,
    streak,
    bestStreak,
  ]);
const ratings = (contests) =>
  Object.fromEntries(leagueTable(contests).map(({ member, rating }) => [member.name, rating]));

describe('statistics', () => {
  it('counts wins and streaks in the order of play, overall and by game', () => {
    const { contests } = club(
      [
        match('low', { Ann: 1, Ben: 9 }, [0]),
        match('low', { Ann: 1, Ben: 9 }, [0]),
        match('tale', { Ann: 0, Ben: 0 }, [1]),
        match('low', { Ann: 1, Ben: 9 }, [0]),
      ].reverse(),
    );
    expect(rows(contests)).toEqual([
      ['Ann', 4, 3, 1, 2],
      ['Ben', 4, 1, 0, 1],
    ]);
    expect(rows(ofGame(contests, 'low'))).toEqual([
      ['Ann', 3, 3, 3, 3],
      ['Ben', 3, 0, 0, 0],
    ]);
  });

  it('leaves out judges, bots, and matches that are unfinished or failed their audit', () => {
    const played = () => match('low', { Ann: 1, basil: 9, Jo: 0 }, [0], { Jo: { role: 'judge' } });
    const { contests } = club([
      played(),
      { ...played(), status: 'abandoned' },
      { ...played(), verdict: { status: 'broken' } },
    ]);
    expect(rows(contests)).toEqual([['Ann', 1, 1, 1, 1]]);
  });

  it('gives no win to someone whose seat a bot took over', () => {
    const { contests } = club([match('low', { Ann: 1, Ben: 9 }, [0], { Ann: { left: true } })]);
    expect(rows(contests)).toEqual([
      ['Ben', 1, 0, 0, 0],
      ['Ann', 1, 0, 0, 0],
    ]);
  });

  it('ranks rivals by the game’s own measure, with leavers last and partners left out', () => {
    const { rivalries } = club([
      match('low', { Ann: 30, Ben: 50, Cai: 10, Dot: 0 }, [2], { Dot: { left: true } }),
      match('pairs', { Ann: 500, Ben: 90, Cai: 500, Dot: 90 }, [0, 2]),
      match('tale', { Ann: 2, Ben: 7, Cai: 0 }, [2]),
    ]);
    expect(rivalries('Ann')).toEqual([
      ['Ben', 2, 1, 0],
      ['Cai', 0, 0, 2],
      ['Dot', 2, 0, 0],
    ]);
  });

  it('counts a person once where two merged profiles met', () => {
    const { contests } = club(
      [match('low', { Ann: 5, Annie: 1, Ben: 3 }, [1])],
      new Map([['Annie/annie', 'Ann/ann']]),
    );
    expect(rows(contests)).toEqual([
      ['Ann', 1, 1, 1, 1],
      ['Ben', 1, 0, 0, 0],
    ]);
  });

  it('rates by OpenSkill', () => {
    // Two newcomers at μ 25, σ 25/3 move to μ 25 ± 2.635 and σ 8.066. A rating is 1000 + 20 (μ − 3σ).
    expect(ratings(club([match('low', { Ann: 1, Ben: 9 }, [0])]).contests)).toEqual({ Ann: 1069, Ben: 963 });
  });

  it('gives partners one result, and no rating for beating bots or for a match that nobody won', () => {
    const { Ann, Ben, Cai } = ratings(
      club([match('pairs', { Ann: 5, Ben: 0, Cai: 5, sage: 0 }, [0, 2])]).contests,
    );
    expect(Ann).toBe(Cai);
    expect(Ann).toBeGreaterThan(Ben);
    const unrated = [match('low', { Ann: 1, basil: 9 }, [0]), match('tale', { Ann: 0, Ben: 0 }, [])];
    expect(ratings(club(unrated).contests)).toEqual({ Ann: undefined, Ben: undefined });
  });
});

describe('CSV', () => {
  it('keeps numbers as numbers, and every name as text', () => {
    const csv = toCsv([
      ['Zoë, "Z"', -3, undefined],
      ['=1+1', '@home', ' -x'],
      ['007', 'TRUE', 'Trueman'],
    ]);
    expect(csv).toBe(`\ufeff"Zoë, ""Z""",-3,\r\n"'=1+1","'@home","' -x"\r\n"'007","'TRUE","Trueman"\r\n`);
  });
});
