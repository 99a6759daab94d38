import { MOST_BONUS, MOST_DICE, MOST_ROLLS, MOST_SIDES, type DiceProblem } from '../../../equipment/dice';
import { figure } from '../../../equipment/text/en/grammar';

const problems: Record<DiceProblem, string> = {
  notDice: 'Name one kind of dice, like d20 or 3d6+2. Add x6 to roll them six times.',
  diceCount: `Roll from 1 to ${figure(MOST_DICE)} dice.`,
  diceSides: `A die has from 2 to ${figure(MOST_SIDES)} sides.`,
  diceRolls: `Roll from 1 to ${figure(MOST_ROLLS)} times.`,
  diceBonus: `Add or take away no more than ${figure(MOST_BONUS)}.`,
};

export const diceText = {
  problems,
  total: (total: number): string => figure(total).replace('-', '−'),
  bonus: (bonus: number): string => `${bonus < 0 ? '−' : '+'}${figure(Math.abs(bonus))}`,
  faces: (count: number): string => `${figure(count)} dice`,
};
