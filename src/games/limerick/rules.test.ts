import { describe, expect, it } from 'vitest';
import { seededChance } from '../../engine/chance';
import { range } from '../../engine/lists';
import { Play } from '../../engine/play';
import { runScenario } from '../../engine/scenario';
import { about } from './about';
import { bot } from './bot';
import { notation } from './notation';
import { rules } from './rules';
import { COUPLETS, FRAMES } from './verses';

const POST = 'post a / b / c / d / e';
const TIMEOUT = [null, 'timeout'];
const BOTH = [
  [1, POST],
  [0, POST],
];

/** Seat 2 is the Poet Laureate, and 3 to 5 are the audience. */
const contest = (...moves) =>
  runScenario({ about, rules, notation, bot }, { game: 'limerick', judges: 1, audience: 3, moves });
const voted = (...votes) => contest(...BOTH, ...votes.map((vote, place) => [2 + place, vote]), TIMEOUT);
const refusals = (...moves) => contest(...moves).steps.map(({ refused }) => refused?.code);

describe('the vote', () => {
  it.each([
    ['the Laureate outweighs one voter', ['vote 0', 'vote 1', 'abstain', 'abstain'], [2, 1], 0],
    ['three voters outweigh the Laureate', ['vote 1', 'vote 0', 'vote 0', 'vote 0'], [3, 2], 0],
    ['a tie goes to the first posted', ['vote 0: Bravo', 'vote 1', 'vote 1', 'abstain'], [2, 2], 1],
    ['so does a vote in which nobody votes', [], [0, 0], 1],
    ['those who run out of time cast none', ['abstain', 'vote 0'], [1, 0], 0],
  ])('%s', (_, votes, scores, winner) => {
    expect(voted(...votes)).toMatchObject({ scores: [...scores, 0, 0, 0, 0], winners: [winner] });
  });

  it('counts a voter’s last word, and shows nothing until it closes', () => {
    const moves = [...BOTH, [3, 'vote 1'], [3, 'vote 0']];
    expect(contest(...moves).scores).toEqual([0, 0, 0, 0, 0, 0]);
    expect(contest(...moves, TIMEOUT).scores).toEqual([1, 0, 0, 0, 0, 0]);
  });

  it('is not for poets, nor before both have posted, and praise is the Laureate’s', () => {
    expect(refusals([3, 'vote 0'], ...BOTH, [0, 'vote 0'], [3, 'vote 2'], [3, 'vote 0: Bravo'])).toEqual([
      'notYourTurn',
      undefined,
      undefined,
      'notYourTurn',
      'noSuchPoet',
      'laureateOnly',
    ]);
    expect(refusals(...BOTH, [2, `vote 0: ${'o'.repeat(281)}`]).at(-1)).toBe('overlong');
  });

  it('is over once every voter has left, and a poet who has posted can win from afar', () => {
    expect(contest(...BOTH, ...[1, 2, 3, 4, 5].map((seat) => [seat, 'leave'])).winners).toEqual([1]);
  });
});

describe('posting', () => {
  it('takes five lines, once', () => {
    const long = `post ${'a'.repeat(493)}/b/c/d/e`;
    expect(refusals([0, 'post a/b/c/d'], [0, `${POST} / f`], [0, long], [0, POST], [0, POST])).toEqual([
      'fiveLines',
      'fiveLines',
      'overlong',
      undefined,
      'notYourTurn',
    ]);
  });

  it('reads verse as people type it', () => {
    expect(notation.parse(' POST It’s and/or \r\n\n b\nc\nd\n e ').move.lines).toEqual([
      "It's and/or",
      'b',
      'c',
      'd',
      'e',
    ]);
    expect(notation.chat('/vote  BEN: Fine', { names: ['Ann', 'Ben'] })).toEqual({
      move: { type: 'praise', poet: 1, text: 'Fine' },
    });
  });

  it('keeps a slash that is part of a line', () => {
    expect(notation.parse('post 24/7 / b / c / d / e').move.lines).toEqual(['24/7', 'b', 'c', 'd', 'e']);
    const move = { type: 'post', lines: ['this / that', 'b', 'c', 'd', 'e'] };
    expect(notation.parse(notation.format(move))).toEqual({ move });
  });

  it('wins by default against a poet who does not', () => {
    expect(contest([1, POST], TIMEOUT).winners).toEqual([1]);
    expect(contest([1, 'leave']).over).toBe(false);
    expect(contest([1, 'leave'], [0, POST]).winners).toEqual([0]);
  });

  it('leaves it to the dice when neither does, and even a leaver can win', () => {
    const winners = range(20).flatMap((seed) => {
      const play = new Play(rules, ['player', 'player', 'audience'], {});
      const chance = seededChance(seed);
      play.begin(chance);
      play.happen({ type: 'leave', seat: 0 }, chance);
      play.happen({ type: 'timeout', seat: 1 }, chance);
      expect(play.stirring).toBe(true);
      play.happen({ type: 'stirred' }, chance);
      return play.outcome.winners;
    });
    expect(new Set(winners)).toEqual(new Set([0, 1]));
  });
});

describe('the bot', () => {
  it('votes for verse over five lines of prose', () => {
    const prose = {
      poet: 0,
      lines: ['No', 'I really could not think of anything at all to put here', 'so', 'that is', 'it'],
    };
    for (const [first, second, last] of FRAMES) {
      const poems = [prose, { poet: 1, lines: [first, second, ...COUPLETS[0], last] }];
      expect(bot({ phase: 'voting', poems }, 'medium', seededChance(1), {}).poet).toBe(1);
    }
  });

  it('repeats no line of its rival’s', () => {
    const write = (poems) => bot({ phase: 'writing', poems }, 'medium', seededChance(1), {}).lines;
    const lines = write([]);
    expect(new Set([...lines, ...write([{ poet: 0, lines }])]).size).toBe(10);
  });
});
