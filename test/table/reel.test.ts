import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readReel, type Reel } from '../../src/engine/reel/reel';
import { nextNote } from '../../src/games/role-playing/legal';
import { loadAccount } from '../../src/session/history';
import { KEYS } from '../../src/session/records';
import { keepAllReels, keepReel, openReel } from '../../src/session/reels';
import { SHORT, viewOf } from './support/checks';
import { World } from './support/world';

async function finished(game: string, devices: number, settings = {}) {
  const world = new World();
  const phones = await world.match(game, devices, settings);
  await world.playOut();
  const { device, store, match } = phones.at(-1);
  return { world, device, store, id: match.id };
}

function raiseVersion(world: World, game: string) {
  const kit = world.kits.get(game);
  world.kits.set(game, { ...kit, rules: { ...kit.rules, version: kit.rules.version + 1 } });
}

const rewritten = (bytes: Uint8Array, change: object) =>
  new Uint8Array(gzipSync(JSON.stringify({ ...JSON.parse(gunzipSync(bytes).toString()), ...change })));

describe('a reel', () => {
  it('shows each seat what it was shown in play, and every move of the account', async () => {
    const world = new World();
    const phones = await world.match('hearts', 2, SHORT);
    const seen = new Map();
    await world.play(() => {
      seen.set(phones[1].match.step, phones[1].match.sights[0]);
      return phones.every(({ match }) => match.phase === 'over');
    });
    const { id, scores } = phones[0].match;
    const reel = (await openReel(phones[0].device, id)) as Reel;
    const steps = phones[0].ledger.lines.filter(({ hand }) => hand).map(({ index }) => index);
    expect(reel.stills).toHaveLength(steps.length);
    expect(seen.size).toBeGreaterThan(13);
    for (const [entry, { view, events }] of seen) {
      expect(reel.sight(steps.indexOf(entry), 1)).toEqual({ view, events });
    }
    expect(reel.sight(0, null).view).toMatchObject({ seat: null, hand: [] });
    expect(reel.stills.flatMap(({ moves }) => moves)).toEqual((await loadAccount(phones[0].store, id)).moves);
    expect(reel.stills.at(-1)).toMatchObject({ scores, toMove: [] });
  });

  it('gives an opened note only to its readers, from the step that wrote it', async () => {
    const { device, id } = await finished('double-crash', 2);
    const reel = (await openReel(device, id)) as Reel;
    const last = reel.stills.length - 1;
    const { sides } = reel.sight(last, null).view as { sides: { target: string }[] };
    expect(reel.notesOf(0, 0)).toEqual({});
    expect(reel.notesOf(last, 1)).toEqual({ 'target-1': sides[1].target });
  });

  it('holds no whisper and no chat, even when their author makes it', async () => {
    const world = new World();
    const [master, guest] = await world.match('role-playing', 2);
    const { viewer } = viewOf(master);
    const note = { id: nextNote(viewOf(master)), to: [viewOf(guest).viewer], text: 'The butler did it' };
    expect(await master.table.play(viewer, { type: 'whisper', note })).toBeUndefined();
    await master.table.say(master.person, 'Pass the crisps');
    await world.wait();
    await master.table.play(viewer, { type: 'narrate', text: 'The hall is dark' });
    await world.wait();
    expect(await keepReel(master.device, master.match.id)).toBeUndefined();
    const { id } = master.match;
    await master.table.toLobby();
    await world.wait();
    const text = gunzipSync(await keepReel(master.device, id)).toString();
    expect(text).toContain('The hall is dark');
    expect(text).not.toMatch(/butler|crisps/);
  });

  it('is made before an update, and outlasts the rules', async () => {
    const { world, device, store, id } = await finished('pure-skill', 1);
    await keepAllReels(device);
    raiseVersion(world, 'pure-skill');
    expect(((await openReel(device, id)) as Reel).stills.length).toBeGreaterThan(12);
    store.records.delete(KEYS.reel(id));
    expect(await openReel(device, id)).toBe('missing');
  });

  it('is not made from a log that has lost its end', async () => {
    const { device, store, id } = await finished('pure-skill', 1);
    store.records.delete(KEYS.entry(id, 9));
    expect(await keepReel(device, id)).toBeUndefined();
  });

  it('is made again if it is damaged, and kept if it is newer', async () => {
    const { world, device, store, id } = await finished('pure-skill', 1);
    const bytes = await keepReel(device, id);
    const newer = rewritten(bytes, { version: 2 });
    for (const [bad, fault, kept] of [
      [bytes.slice(0, -9), 'damaged', bytes],
      [rewritten(bytes, { steps: [[{ moves: 3 }]] }), 'damaged', bytes],
      [newer, 'newer', newer],
    ] as const) {
      expect(await readReel(bad)).toBe(fault);
      store.records.set(KEYS.reel(id), bad);
      expect(await openReel(device, id)).toMatchObject({ match: id });
      expect(store.records.get(KEYS.reel(id))).toEqual(kept);
    }
    raiseVersion(world, 'pure-skill');
    expect(await openReel(device, id)).toBe('newer');
  });
});
