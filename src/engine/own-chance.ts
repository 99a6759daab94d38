import { randomBytes, wordStream } from '../crypto/hash';
import { chanceFrom, type Chance } from './chance';

/** Chance that this device makes alone and nobody can check, as for a secret roll or a suggestion. Never for rules. */
export function ownChance(): Chance {
  return chanceFrom(wordStream(() => randomBytes(32)));
}
