import { MOST_BONUS, MOST_DICE, MOST_ROLLS, MOST_SIDES } from '../../../equipment/dice';
import { figure } from '../../../equipment/text/pt/grammar';
import type * as english from '../en/dice';

export const diceText: typeof english.diceText = {
  problems: {
    notDice: 'Indique um tipo de dado, como d20 ou 3d6+2. Acrescente x6 para rolar seis vezes.',
    diceCount: `Role de 1 a ${figure(MOST_DICE)} dados.`,
    diceSides: `Um dado tem de 2 a ${figure(MOST_SIDES)} faces.`,
    diceRolls: `Role de 1 a ${figure(MOST_ROLLS)} vezes.`,
    diceBonus: `Some ou subtraia no máximo ${figure(MOST_BONUS)}.`,
  },
  total: (total) => figure(total).replace('-', '−'),
  bonus: (bonus) => `${bonus < 0 ? '−' : '+'}${figure(Math.abs(bonus))}`,
  faces: (count) => `${figure(count)} dados`,
};
