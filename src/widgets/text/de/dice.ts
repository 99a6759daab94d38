import { MOST_BONUS, MOST_DICE, MOST_ROLLS, MOST_SIDES } from '../../../equipment/dice';
import { figure } from '../../../equipment/text/de/grammar';
import type * as english from '../en/dice';

export const diceText: typeof english.diceText = {
  problems: {
    notDice: 'Nenne eine Würfelart, etwa d20 oder 3d6+2. Mit x6 dahinter würfelst du sechsmal.',
    diceCount: `Wirf 1 bis ${figure(MOST_DICE)} Würfel.`,
    diceSides: `Ein Würfel hat 2 bis ${figure(MOST_SIDES)} Seiten.`,
    diceRolls: `Würfle 1- bis ${figure(MOST_ROLLS)}-mal.`,
    diceBonus: `Addiere oder subtrahiere höchstens ${figure(MOST_BONUS)}.`,
  },
  total: (total) => figure(total).replace('-', '−'),
  bonus: (bonus) => `${bonus < 0 ? '−' : '+'}${figure(Math.abs(bonus))}`,
  faces: (count) => `${figure(count)} Würfel`,
};
