import { describe, expect, it } from 'vitest';
import { People } from './people';
import { cabinetOf, shelvesOf } from './trophies';

const ABOUT = {
  ghost: { trophy: 'standard' },
  lantern: { trophy: 'standard', wager: 'ante' },
  mediocrity: { trophy: 'mediocre' },
  eleusis: { trophy: 'handbook' },
  diplomacy: { trophy: 'knife' },
  spades: { trophy: 'none' },
};
const players = ['Ann', 'Ben', 'Cai'].map((name) => ({ name, key: name, bot: false, mine: false }));
const BOT = { name: 'Basil', bot: true, mine: false };

let clock = 0;
function match(game, rest = {}) {
  const result = { status: 'finished', winners: [0], verdict: { status: 'verified' } };
  return {
    id: String(++clock),
    game,
    players: [...players, BOT],
    starters: 3,
    startedAt: clock,
    ...result,
    ...rest,
  };
}
const cabinet = (...matches) => cabinetOf(matches, new People(matches), (game) => ABOUT[game]);
const described = (trophies) => trophies.map(({ winner, kind }) => `${winner.name} ${kind}`);

describe('trophies', () => {
  it('gives each game’s own to a single winner', () => {
    const { trophies } = cabinet(
      ...['ghost', 'mediocrity', 'eleusis', 'spades', 'unknown'].map((game) => match(game)),
    );
    expect(described(trophies)).toEqual(['Ann handbook', 'Ann mediocre', 'Ann standard']);
  });

  it.each([
    ['no winner', { winners: [] }],
    ['two winners', { winners: [0, 1] }],
    ['a bot that wins', { winners: [3] }],
    ['two starters, whoever joined later', { starters: 2 }],
    [
      'an old record of two and a judge',
      { starters: undefined, players: players.with(2, { ...BOT, role: 'judge' }) },
    ],
    ['an Internomic exhibition', { stakes: { occasion: 'internomic', ante: 0 } }],
    ['a tale told for ante', { stakes: { occasion: 'regular', ante: 5 } }],
    ['a broken record', { verdict: { status: 'broken' } }],
    ['an abandoned match', { status: 'abandoned' }],
  ])('gives none for %s', (_, rest) => {
    expect(cabinet(match('lantern', rest)).trophies).toEqual([]);
  });

  it.each([
    ['an exhibition, in which no ante is paid', { stakes: { occasion: 'exhibition', ante: 5 } }],
    ['an old record of three', { starters: undefined, players }],
    ['a win over bots', { players: [players[0], BOT, BOT] }],
  ])('gives one for %s', (_, rest) => {
    expect(described(cabinet(match('lantern', rest)).trophies)).toEqual(['Ann standard']);
  });

  it('passes the one knife on in the order that matches ended, and never to a bot or two winners', () => {
    const begunFirst = match('diplomacy', { winners: [1], playedAt: 1000 });
    const later = [[3], [0, 2]].map((winners) => match('diplomacy', { winners, playedAt: 2000 }));
    const { knife, trophies } = cabinet(
      begunFirst,
      ...later,
      match('diplomacy'),
      match('diplomacy', { winners: [2] }),
    );
    expect([described(knife), trophies]).toEqual([['Ben knife', 'Cai knife', 'Ann knife'], []]);
  });

  it('puts the fullest shelf first', () => {
    const { trophies } = cabinet(...[1, 0, 1, 2].map((seat) => match('ghost', { winners: [seat] })));
    expect(shelvesOf(trophies).map((shelf) => `${shelf.owner.name} ${shelf.trophies.length}`)).toEqual([
      'Ben 2',
      'Cai 1',
      'Ann 1',
    ]);
  });
});
