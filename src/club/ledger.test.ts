import { describe, expect, it } from 'vitest';
import { balancesOf, entriesFor, ledgerOf } from './ledger';
import { People } from './people';

const aboutOf = (game) => ({ trophy: 'standard', wager: { hearts: 'prize', lantern: 'ante' }[game] });
const person = (name, role = 'player') => ({ name, key: name, role, bot: false, mine: false });
const BOT = { name: 'Basil', bot: true, mine: false };
const [ANN, BEN, CAI] = ['Ann', 'Ben', 'Cai'].map((name) => person(name));
const stakes = (chosen) => ({ occasion: 'regular', duel: false, prize: 0, ante: 0, ...chosen });

let minutes = 0;
/** Ann beats Ben and Cai in March, on Ben's device. */
function match(game, rest = {}) {
  const startedAt = Date.UTC(2026, 2, 10, 0, ++minutes);
  const result = { status: 'finished', winners: [0], verdict: { status: 'verified' } };
  return { id: String(minutes), game, players: [ANN, BEN, CAI], referee: BEN, startedAt, ...result, ...rest };
}
const ledger = (matches, merges?) => ledgerOf(matches, new People(matches, merges), aboutOf);

/** Oldest first. */
function lines(matches, merges?) {
  return ledger(matches, merges)
    .reverse()
    .flatMap(({ payments }) => payments)
    .map(({ member, reason, amount, unit, disregarded }) =>
      [member.name, reason, amount, unit, ...disregarded.map((cut) => `(${cut.amount} ${cut.limit})`)].join(
        ' ',
      ),
    );
}

describe('a match', () => {
  const rewards = { points: [8, 0, 0], referee: 8 };

  it('pays its winner and its referee', () => {
    expect(lines([match('ghost', { rewards })])).toEqual(['Ann win 8 points', 'Ben referee 8 money']);
  });

  it('pays a judge in place of the host, and at most A$10', () => {
    const players = [ANN, BEN, person('Cai', 'judge')];
    expect(lines([match('bacon', { players, rewards: { referee: 13 } })])).toEqual([
      'Cai referee 10 money (3 referee)',
    ]);
  });

  it.each([
    { stakes: stakes({ occasion: 'exhibition', prize: 25 }) },
    { stakes: stakes({ occasion: 'internomic', prize: 25 }) },
    { status: 'abandoned' },
    { status: 'unfinished' },
    { verdict: { status: 'broken' } },
    { rewards: undefined },
    { rewards: { points: [-5, 0.5, 0, 8] } },
  ])('pays nothing with %j', (rest) => {
    expect(lines([match('hearts', { rewards, ...rest })])).toEqual([]);
  });

  it('pays no bot', () => {
    expect(lines([match('ghost', { rewards, players: [BOT, BEN, CAI] })])).toEqual(['Ben referee 8 money']);
  });

  it('gives no player more than 8 points', () => {
    expect(lines([match('eleusis', { rewards: { points: [14, 4, 8] } })])).toEqual([
      'Ann win 8 points (6 match)',
      'Cai place 8 points',
      'Ben place 4 points',
    ]);
  });

  it('takes at most A$50 from the Treasury, the referee’s pay included', () => {
    const players = [ANN, BEN, CAI, person('Dee'), person('Eli')];
    const tie = match('fictionary', { players, winners: [], rewards: { money: [12, 12, 12, 12, 12] } });
    expect(lines([tie])).toEqual(players.map(({ name }) => `${name} place 10 money (2 match)`));
    expect(lines([match('tromino-go', { rewards: { money: [56, 0, 0], referee: 4 } })])).toEqual([
      'Ann win 46 money (10 match)',
      'Ben referee 3 money (1 match)',
    ]);
  });
});

describe('a month', () => {
  const win = (game, rest = {}) => match(game, { rewards: { points: [8, 0, 0] }, ...rest });

  it('gives 20 points for each game, by when matches ended, in whatever order they are stored', () => {
    const march = [win('ghost'), win('ghost'), win('ghost'), win('pure-skill')];
    const turn = [-1, 0].map((offset) => win('ghost', { playedAt: Date.UTC(2026, 3) + offset }));
    expect(lines([...march, ...turn].reverse())).toEqual([
      'Ann win 8 points',
      'Ann win 8 points',
      'Ann win 4 points (4 month)',
      'Ann win 8 points',
      'Ann win 0 points (8 month)',
      'Ann win 8 points',
    ]);
  });

  it('gives A$100, a referee’s pay included, and counts only what was paid', () => {
    const refereed = match('fictionary', { referee: ANN, rewards: { referee: 7 } });
    const wins = [1, 2].map(() => match('fictionary', { rewards: { money: [60, 0, 0] } }));
    expect(lines([refereed, ...wins])).toEqual([
      'Ann referee 7 money',
      'Ann win 50 money (10 match)',
      'Ann win 43 money (10 match) (7 month)',
    ]);
  });

  it('has one allowance for merged profiles', () => {
    const matches = [win('ghost'), win('ghost'), win('ghost', { players: [person('Annie'), BEN, CAI] })];
    expect(lines(matches, new Map([['Annie/annie', 'Ann/ann']])).at(-1)).toBe('Ann win 4 points (4 month)');
  });
});

describe('wagers', () => {
  const prize = { stakes: stakes({ prize: 250 }) };
  const ante = {
    stakes: stakes({ ante: 40 }),
    players: [ANN, BEN, BOT, person('Cai', 'judge')],
    rewards: { antes: [1, 2, 1, 0], fairPlay: [0, 3, 1, 0] },
  };

  it('moves a prize from the referee to the winner, outside the Treasury’s limits', () => {
    expect(lines([match('hearts', prize)])).toEqual(['Ann prize 250 money', 'Ben putUp -250 money']);
  });

  it('takes a prize from whoever put it up, though another refereed at the end', () => {
    const handedOver = match('hearts', { ...prize, sponsor: CAI });
    expect(lines([handedOver])).toEqual(['Ann prize 250 money', 'Cai putUp -250 money']);
  });

  it('leaves a prize where it is if its giver or a bot wins, or the game has none', () => {
    const kept = [{ winners: [1] }, { players: [BOT, BEN, CAI] }, { game: 'ghost' }];
    expect(lines(kept.map((rest) => match('hearts', { ...prize, ...rest })))).toEqual([]);
  });

  it('gives the winner a pot of every ante that a person paid', () => {
    expect(lines([match('lantern', ante)])).toEqual([
      'Ann pot 120 money',
      'Ann ante -40 money',
      'Ben ante -80 money',
      'Ben ale 3 awards',
    ]);
  });

  it.each([[[]], [[2]]])('moves no ante when the winners are %j', (winners) => {
    expect(lines([match('lantern', { ...ante, winners })])).toEqual(['Ben ale 3 awards']);
  });
});

describe('FairPlay Awards', () => {
  it('disregards a giver’s second in a week, and sets no limit on those from Ale', () => {
    const given = (seat, day) => [{ seat, by: 'Ben', at: Date.UTC(2026, 2, day) }];
    const matches = [
      match('ghost', { status: 'abandoned', awards: given(0, 9) }),
      match('lantern', { awards: given(2, 15), rewards: { fairPlay: [0, 0, 2] } }),
      match('ghost', { awards: given(2, 16) }),
    ];
    expect(lines(matches)).toEqual([
      'Ann award 1 awards',
      'Cai ale 2 awards',
      'Cai award 0 awards (1 week)',
      'Cai award 1 awards',
    ]);
  });
});

it('adds up balances, and picks out one member’s entries', () => {
  const entries = ledger([
    match('ghost', { winners: [2], rewards: { points: [0, 0, 4], referee: 8 } }),
    match('hearts', { stakes: stakes({ prize: 25 }) }),
  ]);
  expect(balancesOf(entries).map(({ member, points, money }) => [member.name, points, money])).toEqual([
    ['Cai', 4, 0],
    ['Ann', 0, 25],
    ['Ben', 0, -17],
  ]);
  const own = entriesFor(entries, 'Ann/ann');
  expect(own.map(({ match, payments }) => [match.game, payments.length])).toEqual([['hearts', 1]]);
});
