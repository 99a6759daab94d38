import { describe, expect, it } from 'vitest';
import { KEYS } from '../../src/session/records';
import { expectOneVerifiedResult, playCards, SHORT } from './support/checks';
import { bytesPerMove, playCounted } from './support/tally';
import { World } from './support/world';

describe('what a move costs a guest', () => {
  it('is at most 660 bytes of traffic in Hearts, even with the start of the match to pay for', async () => {
    const world = new World();
    const phones = await world.lobby('hearts', 4, { options: { target: 30 } });
    expect(bytesPerMove(await playCounted(world))).toBeLessThanOrEqual(660);
    await expectOneVerifiedResult(phones);
  });

  it('does not include storing every frame’s digest again, though a reload loses none', async () => {
    const world = new World();
    const phones = await world.match('hearts', 2, SHORT);
    const guest = phones[1];
    const { id } = guest.match;
    await playCards(world, 45);
    const shown = new Map(guest.table.room.copy.audit.shown);
    expect(shown.size).toBeGreaterThan(40);
    expect(guest.store.records.get(KEYS.notes(id)).shown.length).toBeLessThanOrEqual(16);

    await guest.reload();
    expect(guest.table.room.copy.audit.shown).toEqual(shown);
    await world.playOut();
    await expectOneVerifiedResult(phones);
    expect(await guest.store.keys(KEYS.shown(id, ''))).toEqual([]);
  });
});
