import { describe, expect, test } from 'vitest';
import { seededChance } from '../../engine/chance';
import { LEVELS, TOKEN_EFFORT, type GameKit, type Level } from '../../engine/kit';
import { simulate } from '../../engine/simulate';
import { sortCards, type Card } from '../../equipment/cards';
import { about } from './about';
import { bot } from './bot';
import { notation } from './notation';
import { rules } from './rules';
import { moonShooter } from './scoring';
import type { Hearts, View } from './shapes';

const kit: GameKit<Hearts> = { about, rules, notation, bot };
const cards = (text: string) => text.split(' ').filter(Boolean) as Card[];

/** What a bot does in seat 0. */
function choice(
  hand: string,
  played: string,
  leaders: number[],
  level: Level = 'medium',
  sheet: number[][] = [],
) {
  const view: View = {
    seat: 0,
    phase: leaders.length > 0 ? 'playing' : 'passing',
    direction: 'left',
    target: 100,
    sheet,
    winner: null,
    played: cards(played),
    leaders,
    hand: sortCards(cards(hand)),
    passed: [],
    received: [],
  };
  return notation.format(bot(view, level, seededChance(1), {}, 0.3));
}

describe('the medium bot', () => {
  test('passes a queen that has no cover', () => {
    expect(choice('2C 3C 5C 7C 2D 4D 6D 8D QS 2H 3H 5H 7H', '', [])).toContain('QS');
  });

  // Seat 1 has taken the first trick, and leads the second.
  test.each([
    ['drops the queen when it can’t follow', '4C 5C 6C 7C 2S 3S QS 2H 3H 4H 5H 6H', '5D 9D KD', 'QS'],
    ['drops the queen under the ace', '4C 5C 6C 2D 3D 2S 3S QS 2H 3H 4H 5H', '5S AS 7S', 'QS'],
    ['keeps the queen off its own trick', '4C 5C 6C 2D 3D 4D JS QS 2H 3H 4H 5H', '5S 6S 7S', 'JS'],
    ['ducks the queen as high as it can', '4C 5C 6C 2D 9D AD 2S 3S 2H 3H 4H 5H', '5D QS 10D', '9D'],
    ['sheds the ace of spades when it is safe', '4C 5C 6C 2D 3D 4D 2S AS 2H 3H 4H 5H', '5S 6S 7S', 'AS'],
  ])('%s', (_, hand, trick, card) => {
    expect(choice(hand, `2C 9C AC 3C ${trick}`, [3, 1])).toBe(`play ${card}`);
  });

  test('takes a heart to stop a moon', () => {
    const played = '2C 9C AC 3C AS 2H 5S 6S KH 3H 4H 5H QH 6H 7H 8H JH 10H 7D';
    expect(choice('4C 5C 6C 2D 3D 4D 3S 9H AH', played, [3, 1, 1, 1, 1])).toBe('play AH');
  });

  // Seat 1 has the queen and three hearts, and leads a club, of which we have none.
  test('keeps the ace of hearts back from a player who has all the points', () => {
    const played = '2C 9C AC 3C AS QS 2H 5S KS 3H 4H 6S KC 4C 5C';
    expect(choice('2D 3D 4D 5D 3S 4S 7S 5H 6H AH', played, [3, 1, 1, 1])).not.toBe('play AH');
  });
});

describe('the hard bot', () => {
  // Seat 1 has taken the first trick, and the queen has fallen on its lead.
  test.each([
    ['takes a queen that it could duck, to shoot the moon', 'KC QC AD 2S KS AS 9H 10H JH QH KH AH', /[KA]S/],
    ['ducks her with a hand that can’t shoot', '4C 5C 6C 2D 3D 4D 2S AS 2H 3H 4H 5H', /2S/],
  ])('%s', (_, hand, card) => {
    expect(choice(hand, '2C 9C AC 3C 5S QS 7S', [3, 1], 'hard')).toMatch(card);
  });

  // Seat 1 has the queen and nine hearts, and leads another.
  const stopping = (sheet: number[][]) =>
    choice(
      '4C 5C 6C 2D 3D 4D 3S 9H AH',
      '2C 9C AC 3C AS QS 2H 5S KH 3H 4H 5H QH 6H 7H 8H JH 10H 7D',
      [3, 1, 1, 1, 1],
      'hard',
      sheet,
    );

  test('takes hearts to stop a moon', () => expect(stopping([])).toBe('play AH'));

  test('lets a moon through when that wins it the match', () => {
    expect(stopping([[10, 70, 80, 50]])).toBe('play 9H');
  });
});

describe('in whole matches', () => {
  const run = (matches: number, ...bots: Level[]) =>
    simulate(kit, { seats: 4, matches, seed: 1, bots, effort: TOKEN_EFFORT / 2 });

  // A simulation throws on a refused move.
  test.each(LEVELS)('%s bots make only legal moves, and finish', (level) => {
    expect(run(1, level).finished).toBe(1);
  });

  test('one medium bot beats three random players over 80% of the time', () => {
    expect(run(40, 'medium', 'random').wins[0]).toBeGreaterThan(32);
  });

  test('four medium bots let a moon through in fewer than one hand in eight', () => {
    const sheets: number[][][] = [];
    const onFinish = (view: unknown) => sheets.push((view as View).sheet);
    simulate(kit, { seats: 4, matches: 15, seed: 1, bots: ['medium'], onFinish });
    const hands = sheets.flat();
    expect(sheets).toHaveLength(15);
    expect(hands.filter((points) => moonShooter(points) !== undefined).length).toBeLessThan(hands.length / 8);
  });

  test('one medium bot beats three easy ones more often than not', () => {
    expect(run(20, 'medium', 'easy').wins[0]).toBeGreaterThan(10);
  });
});
