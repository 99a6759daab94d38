import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { runScenario, type ScenarioResult } from '../../engine/scenario';
import { about } from './about';
import { bot } from './bot';
import { poseMove } from './legal';
import { notation } from './notation';
import { rules } from './rules';

/** Each line is a seat and its move, or `timeout`. The judge sits after the players. */
function run(seats: number, judges: number, lines: string[], options = {}) {
  const moves = lines.map((line) => (line === 'timeout' ? [null, line] : [Number(line[0]), line.slice(2)]));
  const result = runScenario(
    { about, rules, notation, bot },
    { seats, judges, options, moves },
  ) as ScenarioResult;
  return { ...result, refused: result.steps.flatMap(({ refused }) => refused?.code ?? []) };
}

function scoresAfter(seats: number, judges: number, lines: string[]) {
  const { scores, refused } = run(seats, judges, lines);
  expect(refused).toEqual([]);
  return scores.slice(0, seats);
}

describe('with a judge and four players', () => {
  const POSED = ['4 start Blue', '0 pose 1.1 wine via bottle', '4 allow'];

  test.each([
    [
      'bottle, Bottle and glass',
      ['1 link bottle', '2 link  Bottle ', '3 link glass', '4 rule'],
      [0, 1, 1, 2],
    ],
    ['merged forms', ['1 link bottle', '2 link bottles', '3 pass', '4 rule bottles=bottle'], [0, 1, 1, 0]],
    [
      'two forms that are each merged with the Linker’s',
      ['1 link bottled', '2 link bottles', '3 link glass', '4 rule bottled=bottle bottles=bottle'],
      [0, 1, 1, 2],
    ],
    ['the Linker’s own link, found by one', ['1 link bottle', 'timeout', '4 rule'], [0, 2, 0, 0]],
    ['no link found', ['1 link cork', '2 pass', '3 pass', '4 rule -cork'], [3, 0, 0, 0]],
    ['no link at all', ['timeout', '4 rule -bottle'], [-3, 0, 0, 0]],
    ['a silent judge', ['1 link cork', 'timeout', 'timeout'], [0, 2, 0, 0]],
    ['a judge who leaves', ['1 link cork', 'timeout', '4 leave', '0 rule -cork', 'timeout'], [3, 0, 0, 0]],
  ])('scores %s', (_, lines, scores) => {
    expect(scoresAfter(4, 1, [...POSED, ...lines])).toEqual(scores);
  });

  test('a direct word goes back with no penalty, and may not be tried again', () => {
    const { scores, refused } = run(4, 1, [
      ...['4 start xyzzyq', '4 start school', '0 pose 1.1 teacher via pupil', '4 direct'],
      ...[
        '0 pose 1.2 teacher via pupil',
        '0 pose 1.2 eye via school',
        '0 pose 1.2 eye via pupil',
        '4 allow',
        '1 link eye',
      ],
    ]);
    expect(refused).toEqual(['notInDictionary', 'sentBack', 'inPlay', 'inPlay']);
    expect(scores).toEqual([0, 0, 0, 0, 0]);
  });

  test('the next round goes on from the last word that stood', () => {
    const lines = [...POSED, 'timeout', '4 rule', 'timeout', '2 pose 3.1 wine via red'];
    expect(run(4, 1, lines)).toMatchObject({ refused: ['inPlay'], scores: [3, -3, 0, 0, 0] });
  });

  test('a Linker who is away loses nothing for posting no word', () => {
    expect(scoresAfter(4, 1, ['4 start blue', '0 away', 'timeout', 'timeout'])).toEqual([0, -3, 0, 0]);
  });
});

describe('by vote', () => {
  const ANSWERED = ['0 pose 1.1 zebra via okapi', '1 allow', '2 direct', '1 link quagga', '2 pass'];

  test('a tie accepts, and an author has no say', () => {
    expect(scoresAfter(3, 0, [...ANSWERED, '0 rule -quagga', '1 rule -quagga', '2 rule'])).toEqual([0, 2, 0]);
  });

  test('an abstention is not counted', () => {
    expect(scoresAfter(3, 0, [...ANSWERED, '0 rule -quagga', '1 rule', '2 rule ?quagga'])).toEqual([2, 0, 0]);
  });

  test.each([
    ['the Linker can merge an answer with their own link', '0 rule okapis=okapi', '1 rule', [0, 1, 1]],
    ['the Confused have no say on merging their own answers', '0 rule', '1 rule okapis=okapi', [0, 2, 2]],
  ])('%s', (_, linker, finder, scores) => {
    const answered = ['0 pose 1.1 zebra via okapi', '1 allow', '2 allow', '1 link okapi', '2 link okapis'];
    expect(scoresAfter(3, 0, [...answered, linker, finder, '2 rule'])).toEqual(scores);
  });

  test('the link is in no view until the answers are in', () => {
    const chance = seededChance(1);
    const play = new Play(rules, 2, { ceiling: 30 });
    play.begin(chance);
    play.move(0, poseMove('1.1', 'zebra', 'okapi'), chance);
    expect(JSON.stringify([play.state, play.events(1), play.notebook.readBy(1)])).not.toContain('okapi');
  });
});

describe('the end of a game of two', () => {
  /** The other player finds the link, for 1 and no bonus, or passes, for 1 to the Linker. */
  function round(number: number, found: boolean): string[] {
    const [linker, other] = number % 2 ? [0, 1] : [1, 0];
    const answer = found ? [`${other} link okapi`] : [`${other} pass`, `${other} rule`];
    return [`${linker} pose ${number}.1 ${linker ? 'zebu' : 'zebra'} via okapi`, `${other} allow`, ...answer];
  }

  test('comes at 10 points, once both have been Linker as often', () => {
    const rounds = (count: number) => range(count).flatMap((index) => round(index + 1, index % 2 === 0));
    expect(run(2, 0, rounds(9))).toMatchObject({ refused: [], scores: [0, 9], over: false });
    expect(run(2, 0, rounds(10))).toMatchObject({ scores: [0, 10], winners: [1] });
  });

  test('is put off by a tie for ten more cycles', () => {
    const tied = (count: number) =>
      run(
        2,
        0,
        range(count).flatMap((index) => round(index + 1, true)),
        { ceiling: 1 },
      );
    expect(tied(21)).toMatchObject({ refused: [], over: false });
    expect(tied(22)).toMatchObject({ scores: [11, 11], over: true, winners: [] });
  });

  test('comes when one leaves', () => {
    expect(run(2, 0, ['0 leave'])).toMatchObject({ over: true, winners: [1] });
  });
});
