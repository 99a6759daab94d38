import { chanceFrom, type Random } from '../engine/chance';

/** Chance that only this device sees, for a suggestion or a private shuffle. The table's chance is public. */
export const ownChance: Random = chanceFrom(() => Math.floor(Math.random() * 2 ** 32));
