import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { run } from './run';

const folder = mkdtempSync(join(tmpdir(), 'parlour-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function parlour(...args: string[]) {
  const results: unknown[] = [];
  const said: string[] = [];
  const code = await run(args, {
    result: (value) => results.push(JSON.parse(JSON.stringify(value))),
    say: (message) => said.push(message),
  });
  return { code, results, said: said.join('\n') };
}

function scenarios(content: string | Buffer) {
  const path = join(folder, 'cases.jsonl');
  writeFileSync(path, content);
  return parlour('scenario', path);
}

test('list gives each game’s id, name and seats', async () => {
  const { code, results } = await parlour('list');
  expect([code, results.length]).toEqual([0, 1]);
  expect(results[0]).toContainEqual({ id: 'hearts', name: 'Hearts', minSeats: 4, maxSeats: 4 });
  expect(results[0]).toContainEqual({
    id: 'pure-skill',
    name: 'Game of Pure Skill',
    minSeats: 3,
    maxSeats: 3,
  });
});

test('help goes to standard error', async () => {
  expect(await parlour('--help')).toEqual({ code: 0, results: [], said: expect.stringContaining('Usage:') });
});

describe('scenario', () => {
  const scenario = {
    game: 'pure-skill',
    seats: 3,
    options: {},
    deals: [{ stock: ['3S', 'KS'] }],
    moves: [
      [0, 'bid Q'],
      [1, 'bid 5'],
      [2, 'bid 5'],
    ],
  };
  const line = JSON.stringify(scenario);
  const legal = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((rank) => `bid ${rank}`);
  const answer = { steps: [{ legal }, { legal }, { legal }], scores: [3, 0, 0], over: false, winners: [] };
  const two = `${line}\r\n${line}\r\n`;

  test('takes a deck as a list or as lines, and says what is wrong with one', async () => {
    const cards = Array.from('あいうえおかきくけこさしすせ');
    const tale = (options: object) =>
      JSON.stringify({
        game: 'lantern',
        options,
        deals: [{ hands: [['あ']] }],
        moves: [
          [2, 'begin 0'],
          [0, 'tell あ: あ'],
        ],
      });
    const decks = [cards, ` ${cards.join(' \r\n')}`, [...cards, 'a; b'], cards.slice(1), 7];
    const lines = [...decks.map((deck) => tale({ cards: deck })), tale({ benches: ['2'] })];
    const { results } = await scenarios(lines.join('\n'));
    expect(results[0]).toMatchObject({ steps: [{ legal: ['begin 0', 'begin 1'] }, {}], over: false });
    expect(JSON.stringify(results[0])).not.toContain('refused');
    expect(results.slice(1)).toEqual([
      results[0],
      ...['Line 15, “a; b”, has a “;”', 'Add 1 more', 'a list of 14 to 1000 cards', 'options.benches'].map(
        (words) => ({
          error: expect.stringContaining(words),
        }),
      ),
    ]);
  });

  test.each<[string, string | Buffer, number]>([
    ['one line', line, 1],
    ['Windows line ends', two, 2],
    ['blank lines', `\n${line}\n  \n${line}\n\n`, 2],
    ['byte-order marks from joined files', `\uFEFF${line}\n\uFEFF${line}`, 2],
    ['UTF-16', Buffer.from(`\uFEFF${two}`, 'utf16le'), 2],
    ['big-endian UTF-16 with no mark', Buffer.from(two, 'utf16le').swap16(), 2],
    ['one scenario over many lines', JSON.stringify(scenario, null, 2), 1],
  ])('reads a file with %s', async (_, content, count) => {
    expect(await scenarios(content)).toEqual({ code: 0, results: Array(count).fill(answer), said: '' });
  });

  test.each([
    ['{"game":', 'not valid JSON'],
    ['null', 'is an object whose "game"'],
    ['{"game":"chess"}', 'no game "chess"'],
    ['{"game":"hearts","seats":5}', 'for 4 players, not 5'],
    ['{"game":"hearts","options":{"target":"50"}}', 'a whole number from 1 to 1000'],
    ['{"game":"hearts","options":{"jack":true}}', 'no option "jack"'],
    ['{"game":"hearts","moves":["play 2C"]}', 'a list of [seat, "text"]'],
    ['{"game":"pure-skill","deals":[{"stock":["3S","3S"]}]}', 'In deals[0]: "3S" appears more often'],
  ])('explains %s, and goes on to the next line', async (bad, reason) => {
    const { code, results } = await scenarios(`${bad}\n${line}`);
    expect([code, results]).toEqual([0, [{ error: expect.stringContaining(reason) }, answer]]);
  });

  test('says so when a file is empty', async () => {
    expect(await scenarios('\n')).toEqual({ code: 0, results: [], said: 'The file holds no scenarios.' });
  });

  test('words the refusals of the game and of the engine', async () => {
    const { results } = await scenarios('{"game":"pure-skill","moves":[[0,"bid 14"],[0,"jump"]]}');
    const reasons = ['Bid one card: A, 2 to 10, J, Q or K.', 'That is not a move in this game.'];
    expect(results).toMatchObject([{ steps: reasons.map((refused) => ({ refused })) }]);
  });

  test.each([
    ['missing.jsonl', 'there is no such file'],
    ['.', 'it is a folder'],
  ])('fails on the path %s', async (name, reason) => {
    const outcome = await parlour('scenario', join(folder, name));
    expect(outcome).toEqual({ code: 1, results: [], said: expect.stringContaining(reason) });
  });
});

describe('simulate', () => {
  test('defaults to the fewest seats, 100 matches, seed 1 and medium bots', async () => {
    const plain = await parlour('simulate', 'pure-skill');
    expect(plain).toMatchObject({ code: 0, results: [{ matches: 100, finished: 100, moves: 3900 }] });
    const spelt = 'simulate pure-skill --seats 3 --matches=100 --seed 1 --bots Medium,medium';
    expect(await parlour(...spelt.split(' '))).toEqual(plain);
  });

  test('heeds the seed and the line-up', async () => {
    const lines = ['--bots random', '--bots random --seed 2', '--bots easy,random'];
    const outcomes = await Promise.all(
      lines.map((flags) => parlour('simulate', 'pure-skill', ...flags.split(' '))),
    );
    expect(new Set(outcomes.map(({ results }) => JSON.stringify(results))).size).toBe(3);
  });
});

test.each([
  ['dance', 'no command "dance"'],
  ['list hearts', 'no use for "hearts"'],
  ['list --all', 'no option --all'],
  ['scenario', 'needs a FILE'],
  ['simulate', 'needs a GAME'],
  ['simulate chess', 'no game "chess"'],
  ['simulate hearts --seats 3', 'for 4 players, not 3'],
  ['simulate hearts --seats four', 'for 4 players, not four'],
  ['simulate hearts --matches', '--matches needs a value'],
  ['simulate hearts --matches --seed', '--matches needs a value'],
  ['simulate hearts --matches -1', 'not "-1"'],
  ['simulate hearts --matches 2.5', 'not "2.5"'],
  ['simulate hearts --seed 4294967296', 'from 0 to 4294967295'],
  ['simulate hearts --bots expert', 'no bot level "expert"'],
  ['simulate hearts --bots easy,,easy', 'no bot level ""'],
  ['simulate pure-skill --bots easy,easy,easy,easy', '4 bots for 3 seats'],
])('"%s" is a usage error', async (typed, reason) => {
  expect(await parlour(...typed.split(' '))).toEqual({
    code: 2,
    results: [],
    said: expect.stringContaining(reason),
  });
});
