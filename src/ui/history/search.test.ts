import '../../../test/english';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { keyOf, peopleNamed, summaryOf } from '../../../test/table/support/summaries';
import { People } from '../../club/people';
import { EVERYTHING, Finder, narrows } from './search';

const finderOf = (matches, merges?) => new Finder(matches, new People(matches, merges));
const found = (finder, query) => finder.find({ ...EVERYTHING, ...query }).map(({ id }) => id);
const finds = (words, name) =>
  found(finderOf([summaryOf(1, { players: peopleNamed(name) })]), { words }).length === 1;

describe('searching', () => {
  it.each([
    ['  zOE ', 'Zoë'],
    ['zoe\u0308', 'Zoe'],
    ['lukasz', 'Łukasz'],
    ['soren', 'Søren'],
    ['strauss', 'Strauß'],
    ['isik', 'IŞIK'],
    ['ılker', 'İlker'],
    ['οδυς', 'Οδυσσέας'],
    ['федор', 'Фёдор'],
    ['محمد', 'مُحَمَّد'],
    ['שרה', 'שָׂרָה'],
    ['duc', 'Đức'],
    ['さくら', 'ｻｸﾗ'],
    ['小龙', '李小龙'],
    ['민', '김민수'],
    ["o'neil", 'O’Neil'],
    ['❤', 'Jo ❤️'],
    ['(.*', 'a(.*b'],
  ])('finds “%s” in %s', (words, name) => {
    expect(finds(words, name)).toBe(true);
  });

  it.each([
    ['.*', 'Ada'],
    ['^', 'Ada'],
    ['रीना', 'राना'],
    ['sada', 'Ada'],
  ])('does not find “%s” in %s', (words, name) => {
    expect(finds(words, name)).toBe(false);
  });

  it('wants every word, in the game’s name or anyone’s', () => {
    const finder = finderOf([
      summaryOf(1, { players: peopleNamed('Ada', 'Ben') }),
      summaryOf(2, { players: peopleNamed('Ada', 'Cai'), game: 'pure-skill' }),
      summaryOf(3, { players: peopleNamed('Ada', 'Ben'), game: 'pure-skill' }),
      summaryOf(4, { game: 'long-gone' }),
    ]);
    expect(found(finder, { words: 'ben, game of' })).toEqual([keyOf(3)]);
    expect(found(finder, { words: 'ada', game: 'pure-skill' })).toEqual([3, 2].map(keyOf));
    expect(found(finder, { words: 'gone' })).toEqual([keyOf(4)]);
    expect(narrows({ ...EVERYTHING, words: '  ' })).toBe(false);
  });

  const on = (number, day, name = 'Ada') =>
    summaryOf(number, { startedAt: new Date(`${day}T12:00`).getTime(), players: peopleNamed(name) });

  it('takes months and years, and a short month only where it is nobody’s name', () => {
    const finder = finderOf([on(1, '2023-01-05'), on(2, '2023-03-05'), on(3, '2024-03-05', 'Janet')]);
    expect(found(finder, { words: 'March' })).toEqual([3, 2].map(keyOf));
    expect(found(finder, { words: 'ada in mar 2023' })).toEqual([keyOf(2)]);
    expect(found(finder, { words: 'jan' })).toEqual([keyOf(3)]);
    expect(found(finder, { words: 'january' })).toEqual([keyOf(1)]);
    expect(found(finder, { words: 'märz' })).toEqual([]);
  });

  it.each([
    ['de', 'im März 2024', 'gestern'],
    ['pt', 'marco de 2024', 'ontem'],
  ] as const)('takes them in %s', async (language, month, yesterday) => {
    vi.resetModules();
    const { speak, withText } = await import('../text/chosen');
    await speak(language);
    const search = await withText(() => import('./search'));
    const matches = [on(1, '2024-03-05'), on(2, '2024-04-05')];
    const finder = new search.Finder(matches, new People(matches));
    vi.setSystemTime(new Date('2024-04-06T09:00'));
    onTestFinished(() => void vi.useRealTimers());
    expect(found(finder, { words: month })).toEqual([keyOf(1)]);
    expect(found(finder, { words: yesterday })).toEqual([keyOf(2)]);
  });
});

describe('filtering', () => {
  const playing = (number, name, device) =>
    summaryOf(number, { players: [{ name, key: keyOf(device), bot: false, mine: false }] });

  it('follows a player through a new name and a merge, and tells namesakes apart', () => {
    const matches = [
      playing(1, 'Sam', 'a'),
      playing(2, 'Samuel', 'a'),
      playing(3, 'S', 'b'),
      playing(4, 'Samuel', 'c'),
    ];
    const finder = finderOf(matches, new Map([[`${keyOf('b')}/s`, `${keyOf('a')}/sam`]]));
    expect(finder.players.map(({ name }) => name)).toEqual(['Samuel', 'Samuel (2)']);
    expect(found(finder, { player: finder.players[0].id })).toEqual([3, 2, 1].map(keyOf));
    expect(found(finder, { words: 'samuel' })).toHaveLength(4);
  });

  it('takes whole days by this device’s calendar, in either order', () => {
    const times = ['01T23:59:59', '02T00:00', '03T23:59:59', '04T00:00'];
    const finder = finderOf(
      times.map((time, number) => summaryOf(number, { startedAt: new Date(`2024-03-${time}`).getTime() })),
    );
    expect(found(finder, { from: '2024-03-02', to: '2024-03-03' })).toEqual([2, 1].map(keyOf));
    expect(found(finder, { from: '2024-03-03', to: '2024-03-02' })).toEqual([2, 1].map(keyOf));
    expect(found(finder, { from: '2024-03-04' })).toEqual([keyOf(3)]);
    expect(found(finder, { to: '2024-03-01' })).toEqual([keyOf(0)]);
  });
});
