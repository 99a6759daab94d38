import { MOST_BONUS, MOST_DICE, MOST_ROLLS, MOST_SIDES, type DiceProblem } from '../../../equipment/dice';

const number = (value: number): string => value.toLocaleString('en');

const problems: Record<DiceProblem, string> = {
  notDice: 'Name one kind of dice, like d20 or 3d6+2. Add x6 to roll them six times.',
  diceCount: `Roll from 1 to ${number(MOST_DICE)} dice.`,
  diceSides: `A die has from 2 to ${number(MOST_SIDES)} sides.`,
  diceRolls: `Roll from 1 to ${number(MOST_ROLLS)} times.`,
  diceBonus: `Add or take away no more than ${number(MOST_BONUS)}.`,
};

export const diceText = {
  problems,
  total: (total: number): string => number(total).replace('-', '−'),
  bonus: (bonus: number): string => `${bonus < 0 ? '−' : '+'}${number(Math.abs(bonus))}`,
  faces: (count: number): string => `${number(count)} dice`,
};
