import { describe, expect, test } from 'vitest';
import type { GameKit } from '../../engine/kit';
import { runScenario, type ScenarioResult } from '../../engine/scenario';
import { about } from './about';
import { bot } from './bot';
import { notation } from './notation';
import { rules } from './rules';

const kit = { about, rules, notation, bot } as unknown as GameKit;

/** Plays lines such as `0 name Ann`, or `timeout`. Seat 2 is the judge. */
function run(lines: string[], judges = 1) {
  const moves = lines.map((line) => (line === 'timeout' ? [null, line] : [Number(line[0]), line.slice(2)]));
  const { steps, scores, ...end } = runScenario(kit, { judges, moves }) as ScenarioResult;
  return { ...end, scores: scores.slice(0, 2), refused: steps.flatMap(({ refused }) => refused?.code ?? []) };
}

function scoresAfter(lines: string[], judges = 1): number[] {
  const { scores, refused } = run(lines, judges);
  expect(refused).toEqual([]);
  return scores;
}

const times = (count: number, lines: string[]): string[] => Array<string[]>(count).fill(lines).flat();
const NAMED = ['0 name Ann', '1 name Bob'];
const AGREED = [...NAMED, '0 accept', '1 accept'];
const SHORT = 'chain Ann > Film > Bob';
const LONG = 'chain Bob > One > Cy > Two > Ann';
const POSTED = [...AGREED, `0 ${SHORT}`, `1 ${LONG}`];
const WIN = [...POSTED, '0 accept', '1 accept'];

describe('naming', () => {
  test('a player who alone names an actor wins the round, and if neither does it is drawn', () => {
    expect(scoresAfter(['1 name Bob', 'timeout'])).toEqual([0, 2]);
    expect(scoresAfter(['timeout', ...WIN])).toEqual([2, 0]);
  });

  test('the same actor, however typed, is set aside and both name again', () => {
    const same = ['0 name Danny De Vito', '1 NAME  danny devito '];
    expect(run([...same, '0 name Danny DeVito', ...WIN])).toMatchObject({
      refused: ['setAside'],
      scores: [2, 0],
    });
  });

  test('the fifth naming that fails ends the round, and frees its actors', () => {
    const clashes = (names: string[]) => names.flatMap((name) => [`0 name ${name}`, `1 name ${name}`]);
    expect(run([...clashes(['A', 'B', 'C', 'D']), '0 name A']).refused).toEqual(['setAside']);
    expect(scoresAfter([...clashes(['A', 'B', 'C', 'D', 'E']), '0 name A'])).toEqual([0, 0]);
  });

  test('a name needs some text and not too much, and is sealed once, by a player', () => {
    const lines = [
      '0 name ...',
      `0 name ${'a'.repeat(81)}`,
      '2 name Cy',
      '0 accept',
      '0 name Ann',
      '0 name Cy',
    ];
    expect(run(lines).refused).toEqual(['noName', 'nameTooLong', 'notYourTurn', 'notNow', 'alreadySealed']);
  });
});

describe('objections', () => {
  const objected = [...NAMED, '0 object', '1 accept'];

  test('one that fails costs the objector a point, and play goes on', () => {
    expect(scoresAfter([...objected, '2 allow', `0 ${SHORT}`])).toEqual([-1, 0]);
  });

  test('one that succeeds costs the owner a point, and both must name another actor', () => {
    const lines = [...objected, '2 reject', '0 name Ann', '1 name Bob', '0 name Cy'];
    expect(run(lines)).toMatchObject({ scores: [0, -1], refused: ['setAside', 'setAside'] });
  });

  test('both are ruled on, even when the first has already succeeded', () => {
    expect(scoresAfter([...NAMED, '0 object', '1 object', '2 reject', '2 allow', '0 name Cy'])).toEqual([
      -2, 0,
    ]);
  });

  test('silence accepts, and a missing ruling costs nobody', () => {
    expect(scoresAfter([...NAMED, 'timeout', `0 ${SHORT}`])).toEqual([0, 0]);
    expect(scoresAfter([...objected, 'timeout', `0 ${SHORT}`])).toEqual([0, 0]);
  });

  test('only the judge rules; with none, or once the judge leaves, the owner agrees or not', () => {
    expect(run([...objected, '1 allow']).refused).toEqual(['notYourTurn']);
    expect(run([...objected, '0 reject', '1 allow'], 0)).toMatchObject({
      scores: [-1, 0],
      refused: ['notYourTurn'],
    });
    expect(scoresAfter([...objected, '2 leave', '1 reject'])).toEqual([0, -1]);
  });
});

describe('chains', () => {
  test('must run from one named actor to the other, in at most 12 links', () => {
    const through = (links: number) => `0 chain Ann > ${'Film > Cy > '.repeat(links - 1)}Film > Bob`;
    const faulty = ['Ann > Film', 'Ann > Film > Cy', 'Ann > Film > Ann', 'Ann > > Bob'].map(
      (text) => `0 chain ${text}`,
    );
    expect(run([...AGREED, ...faulty, through(13), through(12)]).refused).toEqual([
      'brokenChain',
      'wrongEnds',
      'wrongEnds',
      'noName',
      'chainTooLong',
    ]);
  });

  test.each([
    ['the shorter wins', [`0 ${SHORT}`, `1 ${LONG}`, '0 accept', '1 accept'], [2, 0]],
    ['unchallenged chains stand when time runs out', [`0 ${LONG}`, `1 ${SHORT}`, 'timeout'], [0, 2]],
    ['equal lengths draw', [`0 ${LONG}`, `1 ${LONG}`, 'timeout'], [0, 0]],
    ['any chain beats a pass', ['0 pass', `1 ${LONG}`, '0 accept'], [0, 2]],
    ['a late chain is none', [`0 ${LONG}`, 'timeout', '1 accept'], [2, 0]],
    ['two passes draw', ['0 pass', '1 pass'], [0, 0]],
  ])('%s', (_, lines, scores) => {
    expect(scoresAfter([...AGREED, ...lines, ...NAMED])).toEqual(scores);
  });

  test.each([
    ['a broken chain loses to a longer one', ['0 accept', '1 challenge', '2 reject'], [0, 2]],
    ['a failed challenge costs nothing', ['0 accept', '1 challenge', '2 allow'], [2, 0]],
    ['a chain stands if no ruling comes', ['0 accept', '1 challenge', 'timeout'], [2, 0]],
    ['two broken chains draw', ['0 challenge', '1 challenge', '2 reject', '2 reject'], [0, 0]],
  ])('%s', (_, lines, scores) => {
    expect(scoresAfter([...POSTED, ...lines, ...NAMED])).toEqual(scores);
  });

  test('the divider can be part of a name', () => {
    const move = { type: 'chain' as const, chain: ['<b>Ann</b>', 'a \\> b\\', 'שלום 🎬'] };
    expect(notation.parse(notation.format(move))).toEqual({ move });
  });
});

describe('the end', () => {
  test('the first to 10 wins, and 9 is not enough', () => {
    expect(run(times(5, WIN))).toEqual({ over: true, winners: [0], scores: [10, 0], refused: [] });
    const penalised = [...NAMED, '0 object', '1 accept', '2 allow', '0 pass', '1 pass'];
    expect(run([...penalised, ...times(5, WIN)])).toMatchObject({ over: false, scores: [9, 0] });
  });

  test('after 20 rounds the leader wins, if there is one', () => {
    expect(run([...WIN, ...times(18, ['timeout'])]).over).toBe(false);
    expect(run([...WIN, ...times(19, ['timeout'])])).toMatchObject({ over: true, winners: [0] });
    expect(run(times(20, ['timeout']))).toMatchObject({ over: true, winners: [] });
  });

  test('a player who leaves forfeits, even when ahead', () => {
    expect(run([...WIN, '0 leave'])).toMatchObject({ over: true, winners: [1] });
  });
});
