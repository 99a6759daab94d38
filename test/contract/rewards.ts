import { expect } from 'vitest';
import type { Play } from '../../src/engine/play';

const isAmount = (amount: number): boolean => Number.isSafeInteger(amount) && amount >= 0;

/** Looks at a finished game both as a duel and not. */
export function expectSoundRewards({ game, state, outcome, roles }: Play): void {
  for (const duel of [false, true]) {
    const { referee = 0, ...lists } = (outcome && game.rewards?.(state, { ...outcome, duel })) ?? {};
    expect(isAmount(referee) && referee <= 10, `the referee may be paid A$${referee}`).toBe(true);
    for (const [name, amounts] of Object.entries(lists)) {
      const sound = amounts.map((amount, seat) =>
        roles[seat] === 'player' ? isAmount(amount) : amount === 0,
      );
      expect(sound, `${name}: a whole amount for each player, and nothing for others`).toEqual(
        roles.map(() => true),
      );
    }
  }
}
