import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import type { Level } from '../../engine/kit';
import { Play } from '../../engine/play';
import { runScenario } from '../../engine/scenario';
import { simulate } from '../../engine/simulate';
import { about } from './about';
import { bot } from './bot';
import { crashesOf, salvoSize } from './crashes';
import { Marks } from './marks';
import { notation } from './notation';
import { rules } from './rules';
import type { DoubleCrash, Move } from './shapes';

const kit = { about, rules, notation, bot };
const moveOf = (seat: number, text: string) => (notation.parse(text, seat) as { move: Move }).move;

/** Seat 0 hides SPEED and seat 1 CHAFF, unless the test says otherwise. */
function table(targets = ['speed', 'chaff'], duel = false) {
  const chance = seededChance(1);
  const play = new Play<DoubleCrash>(rules, 2, {}, duel);
  play.begin(chance);
  /** Makes the move unchecked, as a tampered device could. */
  const force = (seat: number, text: string) => play.move(seat, moveOf(seat, text), chance);
  const refusal = (seat: number, text: string) => play.refusal(seat, moveOf(seat, text))?.code;
  function clerks() {
    for (let made = play.clerkMove(); made; made = play.clerkMove()) play.move(made.seat, made.move, chance);
  }
  /** Fills the salvo up with a word that hits nothing. */
  function fire(seat: number, ...words: string[]) {
    const text = `salvo ${[...words, ...Array(6).fill('month')].slice(0, salvoSize(play.state.round)).join(' ')}`;
    expect(refusal(seat, text)).toBeUndefined();
    force(seat, text);
  }
  function round(first: string[] = [], second: string[] = []) {
    fire(0, ...first);
    fire(1, ...second);
    clerks();
  }
  targets.forEach((word, seat) => force(seat, `target ${word}`));
  const happen = (type: 'timeout' | 'leave', seat: number) => play.happen({ type, seat }, chance);
  return { play, force, refusal, clerks, fire, round, happen };
}

test.each([
  ['erase', 'speed', 0],
  ['deeps', 'speed', 1],
  ['seeds', 'speed', 2],
  ['steep', 'speed', 3],
  ['heart', 'spade', 1],
  ['staff', 'chaff', 3],
  ['sword', 'wordy', 0],
  ['speed', 'speed', 5],
])('%s crashes with %s %i times', (word, target, crashes) => {
  expect(crashesOf(word, target)).toBe(crashes);
});

describe('a target', () => {
  test('is a five-letter dictionary word, chosen before the first salvo', () => {
    const { refusal } = table([]);
    expect(refusal(1, 'target speeds')).toBe('notFiveLetters');
    expect(refusal(1, 'target spede')).toBe('notAWord');
    expect(refusal(1, 'salvo a b c d e f')).toBe('targetFirst');
    expect(refusal(1, ' Target “Speed” ')).toBeUndefined();
  });

  test('is chosen without sight of the salvo that is waiting for it', () => {
    const { play, fire, force } = table(['speed']);
    fire(0, 'heart');
    const seen = (viewer: number | null) => JSON.stringify(play.view(viewer)).includes('heart');
    expect([seen(0), seen(1), seen(null)]).toEqual([true, false, false]);
    force(1, 'target chaff');
    expect(seen(1)).toBe(true);
  });

  test('is not in the state until the end', () => {
    const { play, round } = table();
    round();
    expect(JSON.stringify(play.state)).not.toMatch(/speed|chaff/);
    round(['chaff']);
    expect(play.view(null).sides.map(({ target }) => target)).toEqual(['speed', 'chaff']);
  });

  test('typed in chat belongs to the speaker', () => {
    const { play } = table([]);
    const { move } = notation.chat?.('/target speed', { view: play.view(1), names: [] }) as { move: Move };
    expect(play.refusal(1, move)).toBeUndefined();
    expect(play.refusal(0, move)?.code).toBe('notOwnTarget');
  });
});

describe('salvos', () => {
  test('have 6, 5, 4, 3 and 3 words, which may repeat', () => {
    const { play, round } = table();
    for (let count = 0; count < 5; count++) round();
    expect(play.state.sides[0].salvos.map(({ length }) => length)).toEqual([6, 5, 4, 3, 3]);
  });

  test('are refused for their size or for one bad word', () => {
    const { refusal } = table();
    expect(refusal(0, 'salvo erase deeps seeds steep heart')).toBe('salvoSize');
    expect(refusal(0, 'salvo erase deeps seeds steep heart qqqqq')).toBe('notAWord');
    expect(refusal(0, 'salvo 1) ERASE, 2) deeps 3) seeds 4) steep 5) heart 6) staff')).toBeUndefined();
  });

  test('are answered only when both are in', () => {
    const { play, fire, clerks } = table();
    const replies = () => play.view(1).sides[1].salvos[0].map(({ crashes }) => crashes);
    fire(1, 'erase', 'deeps', 'seeds', 'steep');
    clerks();
    expect(replies()).toEqual(Array(6).fill(null));
    fire(0);
    clerks();
    expect(replies()).toEqual([0, 1, 2, 3, 0, 0]);
    expect(play.scores()).toEqual([0, 3]);
  });
});

describe('the winner', () => {
  test('is the only one to crash five times', () => {
    const { play, round } = table();
    round(['staff'], ['steep', 'speed']);
    expect(play.outcome).toEqual({ winners: [1] });
  });

  test('of two hits has the higher place, though it was posted later', () => {
    const { play, round } = table();
    round(['staff', 'chaff'], ['speed', 'month', 'speed']);
    expect(play.outcome).toEqual({ winners: [1] });
  });

  test.each([0, 1])('of two hits in the same place posted first that round: seat %i', (seat) => {
    const { play, round, fire, clerks } = table();
    const hits = ['chaff', 'speed'];
    round();
    for (const firing of [seat, 1 - seat]) fire(firing, 'month', hits[firing]);
    clerks();
    expect(play.outcome).toEqual({ winners: [seat] });
  });

  test('is nobody after twenty salvos', () => {
    const { play, round } = table();
    for (let count = 0; count < 19; count++) round();
    expect(play.outcome).toBeUndefined();
    round();
    expect(play.outcome).toEqual({ winners: [] });
  });
});

describe('a fault', () => {
  function liars(...seats: number[]) {
    const game = table();
    game.fire(0);
    game.fire(1);
    for (const seat of seats) game.force(seat, 'reply 0 0 1 0 0 0');
    game.clerks();
    return game;
  }

  test('of a false reply costs the tentative winner the game', () => {
    const { play, round } = liars(0);
    round(['chaff']);
    expect(play.outcome).toEqual({ winners: [1] });
  });

  test('is also found in a drawn game', () => {
    const { play, round } = liars(1);
    for (let count = 1; count < 20; count++) round();
    expect(play.outcome).toEqual({ winners: [0] });
  });

  test('on both sides leaves no winner', () => {
    const { play, round } = liars(0, 1);
    round(['chaff']);
    expect(play.outcome).toEqual({ winners: [] });
  });

  test('of a target outside the dictionary loses', () => {
    const { play, round } = table(['zzzzz', 'chaff']);
    round(['chaff']);
    expect(play.outcome).toEqual({ winners: [1] });
  });

  test('of lateness loses once the other player has finished the round', () => {
    const { play, happen, fire } = table();
    happen('timeout', 0);
    expect(play.outcome).toBeUndefined();
    fire(1);
    expect(play.outcome).toEqual({ winners: [1] });
  });

  test.each([
    [[], []],
    [[[1, 'target speed']], []],
    [
      [
        [1, 'target speed'],
        [1, 'salvo erase deeps seeds steep heart staff'],
      ],
      [1],
    ],
  ])('of lateness after %j leaves the winners %j', (moves, winners) => {
    const result = runScenario(kit, { game: 'double-crash', moves: [...moves, [null, 'timeout']] });
    expect(result).toMatchObject({ over: true, winners });
  });

  test('of lateness on both sides gives a duel to the challenged player', () => {
    const { play, happen } = table(undefined, true);
    happen('timeout', 1);
    happen('timeout', 0);
    expect(play.outcome).toEqual({ winners: [1] });
  });

  test('of lateness on one side loses a duel, even for the challenged player', () => {
    const { play, happen, fire } = table(undefined, true);
    happen('timeout', 1);
    fire(0);
    expect(play.outcome).toEqual({ winners: [0] });
  });

  test('of leaving loses at once', () => {
    const { play, happen } = table();
    happen('leave', 1);
    expect(play.outcome).toEqual({ winners: [0] });
  });
});

describe('the bot', () => {
  test('forfeits a seat whose target it cannot read', () => {
    const { play, fire } = table();
    fire(0);
    fire(1);
    expect(bot(play.view(0), 'medium', seededChance(1), {})).toEqual({ type: 'resign' });
  });

  test.each<[Level, Level, number]>([
    ['easy', 'random', 16],
    ['medium', 'easy', 14],
  ])('at %s beats %s', (better, worse, least) => {
    const { wins } = simulate(kit, { seats: 2, matches: 20, seed: 1, bots: [better, worse] });
    expect(wins[0]).toBeGreaterThanOrEqual(least);
  });
});

describe('the letter grid', () => {
  const clues = [
    { word: 'erase', crashes: 0 },
    { word: 'steep', crashes: 3 },
  ];

  test('rules out the letters of a 0, each in its own place only', () => {
    const marks = new Marks('', clues);
    expect([marks.at(0, 'e'), marks.at(2, 'e'), marks.at(0, 's')]).toEqual(['out', 'open', 'open']);
    expect(marks.possible(3)).toHaveLength(25);
  });

  test('goes from open to out to sure and back, with one sure letter to a place', () => {
    const tap = (text: string, letter: string) => new Marks(text, clues).tapped(1, letter);
    const sure = tap(tap('', 'p'), 'p');
    expect(new Marks(tap('', 'p'), clues).at(1, 'p')).toBe('out');
    expect(new Marks(sure, clues).possible(1)).toEqual(['p']);
    expect(new Marks(tap(tap(sure, 't'), 't'), clues).possible(1)).toEqual(['t']);
    expect(tap(sure, 'p')).toBe(',,,,');
  });
});
