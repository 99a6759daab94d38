import type { Random } from '../../engine/chance';
import { sum } from '../../engine/lists';
import { readDice, rollDice, writeDice, type Dice, type Roll } from '../../equipment/dice';
import { storyDiceProblem } from './legal';

export interface Rolled {
  dice: Dice;
  purpose: string;
  rolls: Roll[];
}

/** The note of a secret roll: what was asked for, and then a line of faces for each roll. */
export function rollInSecret(dice: Dice, purpose: string, random: Random): string {
  const lines = [...rollDice(dice, random)].map(({ faces }) => faces.join(' '));
  return [`${writeDice(dice)} ${purpose}`.trim(), ...lines].join('\n');
}

/** No rules have seen a note, so it may hold anything. Gives nothing unless such dice could have fallen so. */
export function readSecretRoll(note: string): Rolled | undefined {
  const [request = '', ...lines] = note.split('\n');
  const read = readDice(request);
  if ('problem' in read || storyDiceProblem(read.dice) || lines.length !== read.dice.rolls) return undefined;
  const { count, sides, bonus } = read.dice;
  const thrown = lines.map((line) => line.split(' ').map(Number));
  const isFace = (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= sides;
  if (!thrown.every((faces) => faces.length === count && faces.every(isFace))) return undefined;
  return { ...read, rolls: thrown.map((faces) => ({ faces, total: sum(faces) + bonus })) };
}
