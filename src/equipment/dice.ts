// The Ackanomic Magic Dice, of rule 1250.3.
import type { Random } from '../engine/chance';
import { range, sum } from '../engine/lists';

export const MOST_DICE = 1000;
export const MOST_SIDES = 1000;
export const MOST_ROLLS = 1000;
export const MOST_BONUS = 1_000_000;

/** `count` dice with `sides` each, plus `bonus`, and all of that `rolls` times over. */
export interface Dice {
  count: number;
  sides: number;
  bonus: number;
  rolls: number;
}

export interface Roll {
  faces: number[];
  total: number;
}

export type DiceProblem = 'notDice' | 'diceCount' | 'diceSides' | 'diceRolls' | 'diceBonus';

const within = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export function problemWith({ count, sides, bonus, rolls }: Dice): DiceProblem | undefined {
  if (!within(count, 1, MOST_DICE)) return 'diceCount';
  if (!within(sides, 2, MOST_SIDES)) return 'diceSides';
  if (!within(rolls, 1, MOST_ROLLS)) return 'diceRolls';
  return within(bonus, -MOST_BONUS, MOST_BONUS) ? undefined : 'diceBonus';
}

const REQUEST = /^(\d*) ?d ?(\d+|%)(?: ?([-+−–]) ?(\d+))?(?: ?[x×*] ?(\d+))?(?: (.*))?$/iu;
/** More arithmetic, as in `2d6 + 1d4`, must not pass for a remark and be left out of the total. */
const MORE_DICE = /^([-+−–×*]|x ?\d|\d* ?d ?\d|\d+$)/iu;

/** Reads `d20`, `3d6+2` or `4d6 x6`, and then any words that say what the roll is for. */
export function readDice(typed: string): { dice: Dice; purpose: string } | { problem: DiceProblem } {
  const text = typed
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim();
  const [read, count = '', sides, sign, bonus = '0', rolls = '1', purpose = ''] = REQUEST.exec(text) ?? [];
  if (!read || MORE_DICE.test(purpose)) return { problem: 'notDice' };
  const dice = {
    count: count === '' ? 1 : Number(count),
    sides: sides === '%' ? 100 : Number(sides),
    bonus: sign === '+' ? Number(bonus) : 0 - Number(bonus),
    rolls: Number(rolls),
  };
  const problem = problemWith(dice);
  return problem ? { problem } : { dice, purpose };
}

export function writeDice({ count, sides, bonus, rolls }: Dice): string {
  return `${count}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}${rolls > 1 ? ` x${rolls}` : ''}`;
}

/** Makes each roll only when it is asked for, since a million dice take seconds. */
export function* rollDice({ count, sides, bonus, rolls }: Dice, { random }: Random): Generator<Roll, void> {
  for (let made = 0; made < rolls; made++) {
    const faces = range(count).map(() => 1 + random(sides));
    yield { faces, total: sum(faces) + bonus };
  }
}
