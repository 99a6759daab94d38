import { describe, expect, it } from 'vitest';
import { bluffMove, wordMove } from '../../src/games/fictionary/moves';
import { expectOneVerifiedResult, viewOf } from './support/checks';
import { holdsBytes } from './support/traffic';
import { World } from './support/world';

const TRUTH = 'a holder for a hot cup';
const BLUFFS = { 2: 'a fish', 3: 'a slow dance of the northern valleys, for six', 4: '🙂 שלום עולם' };

describe('Fictionary at a table', () => {
  it('tells the referee neither the truth nor who wrote which bluff, until the reveal', async () => {
    const world = new World();
    const phones = await world.match('fictionary', 5, { options: { target: 1 } });
    const [host, brainiac] = phones;
    world.network.traffic = [];
    await world.play(() => viewOf(host).round.number === 2);
    await world.wait();
    const held = () => [
      world.network.traffic
        .filter(({ to, from }) => [to, from].includes(host.name))
        .map(({ plain }) => plain),
      [...host.store.records.values()],
    ];
    const known = () =>
      [TRUTH, ...Object.values(BLUFFS)].filter((text) => holdsBytes(held(), new TextEncoder().encode(text)));

    await brainiac.table.play(1, wordMove(2, 'zarf', TRUTH));
    await world.wait();
    for (const [seat, text] of Object.entries({ ...BLUFFS, 0: 'a hat' }))
      await phones[seat].table.play(Number(seat), bluffMove(2, Number(seat), 1, text));
    await world.wait();
    expect(viewOf(host).phase).toBe('list');
    expect(known()).toEqual([]);
    expect(brainiac.match.seats[1].notes['bluff-2-3'].trim()).toBe(BLUFFS[3]);

    // The list makes the texts public. What ties them to their authors is boxed for others, in boxes of one size.
    await world.play(() => viewOf(host).phase === 'vote', [brainiac]);
    await world.wait();
    expect(known()).toHaveLength(4);
    const notes = [...host.ledger.notes.values()].filter(({ id }) => /^\w+-2/.test(id));
    const readable = notes.filter(({ parcels }) => parcels.some(({ device }) => device === host.state.me));
    expect(notes).toHaveLength(6);
    expect(readable.map(({ id }) => id)).toEqual(['bluff-2-0']);
    expect(new Set(notes.flatMap(({ parcels }) => parcels.map(({ box }) => box.length))).size).toBe(1);
    const key = new TextEncoder().encode(brainiac.match.seats[1].notes['key-2']);
    const signed = new TextEncoder().encode(brainiac.match.seats[1].notes['bluff-2-3']);
    expect([holdsBytes(held(), key), holdsBytes(held(), signed)]).toEqual([false, false]);

    await world.play(() => viewOf(host).round.number === 3);
    const { last } = viewOf(host);
    expect([last.truth, last.round.entries[last.key[3]]]).toEqual([TRUTH, BLUFFS[3]]);
    expect(holdsBytes(held(), signed)).toBe(true);
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });
});
