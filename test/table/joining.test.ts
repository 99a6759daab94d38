import { describe, expect, it, vi } from 'vitest';
import { range } from '../../src/engine/lists';
import { rules } from '../../src/games/abstract-crescent/rules';
import { loadAccount } from '../../src/session/history';
import { World } from './support/world';

const GAME = 'abstract-crescent';
const viewOf = (phone) => phone.match.sights[0].view;

// Seat i starts with number i, so that the picks can be written down.
const { setup } = rules;
vi.spyOn(rules, 'setup').mockImplementation((table) => setup({ ...table, lots: range }));

/** Each phone plays its seat's pick, and then the table settles. */
async function round(world, picks) {
  for (const [phone, number] of picks) {
    expect(await phone.table.play(phone.match.queue[0], { type: 'pick', number })).toBeUndefined();
  }
  await world.wait();
}

async function expectOneVerifiedResult(world) {
  await world.playOut();
  const [{ match }] = world.phones;
  for (const phone of world.phones) {
    expect(phone.match).toMatchObject({ phase: 'over', head: match.head, verdict: { status: 'verified' } });
  }
}

/** Three phones after one round, in which Ben scored 5. */
async function afterOneRound(settings = {}) {
  const world = new World();
  const [ann, ben, cai] = await world.match(GAME, 3, settings);
  await round(world, [
    [ann, 3],
    [ben, 1],
    [cai, 2],
  ]);
  expect(ann.match.scores).toEqual([0, 5, 0]);
  return { world, ann, ben, cai };
}

describe('a game that admits latecomers', () => {
  it('seats one who comes in the middle of a round, without voiding what is sealed', async () => {
    const { world, ann, ben, cai } = await afterOneRound();
    await round(world, [[ben, 2]]);
    const dev = await world.join();
    await world.until(() => dev.match?.seats[3]?.mine);
    await world.wait();
    expect(viewOf(dev)).toMatchObject({ viewer: 3, joining: [3] });
    expect(dev.match.queue).toEqual([]);

    await round(world, [
      [ann, 1],
      [cai, 3],
    ]);
    expect(viewOf(dev)).toMatchObject({ ring: [3, 2, 0, 1], scores: [5, 5, 0, 0] });
    expect(dev.match.queue).toEqual([3]);
    await dev.reload();
    await expectOneVerifiedResult(world);
  });

  it('leaves a watcher alone until they ask to play', async () => {
    const { world, ann } = await afterOneRound();
    const dev = await world.join({ watch: true });
    await world.wait();
    expect(ann.match.seats).toHaveLength(3);
    await dev.table.edit({ type: 'offer', person: dev.person, willing: true });
    await world.until(() => ann.match.seats.length === 4);
    await expectOneVerifiedResult(world);
  });

  it('gives a leaver their own seat back, without their points', async () => {
    const { world, ann, ben, cai } = await afterOneRound();
    await round(world, [[ben, 2]]);
    await ben.table.leaveSeat(1);
    await round(world, [
      [ann, 1],
      [cai, 3],
    ]);
    expect(viewOf(ann)).toMatchObject({ ring: [0, 2], out: [1], scores: [4, 0, 0] });

    await ben.table.edit({ type: 'offer', person: ben.person, willing: true });
    await world.wait();
    expect(ann.match.seats.map(({ name, control }) => `${name} ${control}`)).toEqual([
      'Ann player',
      'Ben player',
      'Cai player',
    ]);
    await round(world, [
      [ann, 2],
      [cai, 1],
    ]);
    expect(viewOf(ben)).toMatchObject({ ring: [1, 0, 2], out: [] });
    await expectOneVerifiedResult(world);
    const { moves } = await loadAccount(ann.store, ann.match.id);
    expect(moves.filter(([, move]) => !move.startsWith('pick'))).toEqual([
      [1, 'leave'],
      [1, 'join'],
    ]);
  });

  it('does not drag back a latecomer who leaves', async () => {
    const { world, ann } = await afterOneRound();
    const dev = await world.join();
    await world.until(() => dev.match?.seats[3]?.mine);
    await dev.table.leaveSeat(3);
    await world.wait(5000);
    expect(viewOf(ann)).toMatchObject({ out: [3], joining: [] });
  });

  it('lets someone who was dropped for three missed rounds rejoin', async () => {
    const { world, ann, ben, cai } = await afterOneRound({ pace: 'quick' });
    for (const [played, first, second] of [
      [2, 1, 6],
      [3, 8, 1],
      [4, 3, 8],
    ]) {
      await round(world, [
        [ann, first],
        [cai, second],
      ]);
      await world.until(() => world.phones.every((phone) => viewOf(phone).played === played));
    }
    expect(viewOf(ben)).toMatchObject({ out: [1], scores: [2, 0, -1] });
    expect(ben.match.seats[1]).toMatchObject({
      control: 'player',
      awaited: false,
      prompt: { optional: true },
    });

    expect(await ben.table.play(1, { type: 'rejoin' })).toBeUndefined();
    await world.play(() => ben.match.queue.length > 0, [ann, cai]);
    expect(viewOf(ben).ring[0]).toBe(1);
    await expectOneVerifiedResult(world);
  });

  it('lets a watcher who is given a leaver’s seat play it', async () => {
    const { world, ann, ben } = await afterOneRound();
    const dev = await world.join({ watch: true });
    await ben.table.leaveSeat(1);
    await ann.table.pause(true);
    await dev.table.edit({ type: 'offer', person: dev.person, willing: true });
    await world.wait();
    expect(await ann.table.giveSeat(1, dev.person, 'replacement')).toBeUndefined();
    await ann.table.pause(false);
    await world.wait();
    expect(await dev.table.play(1, { type: 'rejoin' })).toBeUndefined();
    await world.wait();
    expect(viewOf(ann)).toMatchObject({ joining: [1], scores: [0, 0, 0] });
    await expectOneVerifiedResult(world);
  });
});
