import { expect, it } from 'vitest';
import { chanceFrom, seededChance } from '../engine/chance';
import { readDice, rollDice, writeDice } from './dice';

it.each([
  ['3d6+2', '3d6+2', ''],
  ['  D20 ', '1d20', ''],
  ['2 d 8 − 1', '2d8-1', ''],
  ['d%', '1d100', ''],
  ['d6-0', '1d6', ''],
  ['３ｄ６＋２', '3d6+2', ''],
  ['4d6 × 6 for Strength', '4d6 x6', 'for Strength'],
  ['d20 xorn attacks', '1d20', 'xorn attacks'],
  ['1000d1000x1000', '1000d1000 x1000', ''],
])('reads "%s"', (typed, written, purpose) => {
  const read = readDice(typed);
  expect([writeDice(read.dice), read.purpose]).toEqual([written, purpose]);
  expect(readDice(written)).toEqual({ dice: read.dice, purpose: '' });
});

it.each([
  ['', 'notDice'],
  ['six', 'notDice'],
  ['1.5d6', 'notDice'],
  ['2d6+1d4', 'notDice'],
  ['2d6 + 1 d4', 'notDice'],
  ['2d6 +1 +1', 'notDice'],
  ['2d6 3', 'notDice'],
  ['0d6', 'diceCount'],
  ['1001d6', 'diceCount'],
  ['d1', 'diceSides'],
  ['d1001', 'diceSides'],
  ['d6 x0', 'diceRolls'],
  ['d6 x1001', 'diceRolls'],
  [`d6+${'9'.repeat(400)}`, 'diceBonus'],
])('refuses "%s"', (typed, problem) => expect(readDice(typed)).toEqual({ problem }));

it('adds the bonus once to each roll, and draws no die before it is wanted', () => {
  let word = 0;
  const rolls = rollDice(
    { count: 3, sides: 4, bonus: -2, rolls: 2 },
    chanceFrom(() => word++),
  );
  expect(rolls.next().value).toEqual({ faces: [1, 2, 3], total: 4 });
  expect(word).toBe(3);
  expect([...rolls]).toEqual([{ faces: [4, 1, 2], total: 5 }]);
});

it('shows every face about equally often', () => {
  const faces = [...rollDice({ count: 1000, sides: 6, bonus: 0, rolls: 6 }, seededChance(1))].flatMap(
    (roll) => roll.faces,
  );
  // A fair count is 1,000, with a standard deviation of 29.
  for (const face of [1, 2, 3, 4, 5, 6])
    expect(Math.abs(faces.filter((shown) => shown === face).length - 1000)).toBeLessThan(120);
});
