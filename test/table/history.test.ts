import { describe, expect, it, vi } from 'vitest';
import { range } from '../../src/engine/lists';
import { listMatches, listTables, loadSummary } from '../../src/session/history';
import { ensureIndex } from '../../src/session/keeping/catch-up';
import { deleteMatch, finishDeletion, listDeletions, undoDeletion } from '../../src/session/keeping/deletion';
import { removeMatch, storeMatches } from '../../src/session/keeping/matches';
import { MatchPages } from '../../src/session/keeping/pages';
import { liveTables, storeTable } from '../../src/session/keeping/tables';
import { expectOneVerifiedResult } from './support/checks';
import { MemoryStore } from './support/store';
import { HOUR, keyOf, NEW_YEAR, summaryOf, tableFor } from './support/summaries';
import { World } from './support/world';

const PAGE = { unfinished: 3, ended: 5 };
const idsOf = ({ matches }) => matches.map(({ id }) => id);
const firstPage = (store) => new MatchPages(store).newest(PAGE);

async function storeOf(matches) {
  const store = new MemoryStore();
  await ensureIndex(store);
  await storeMatches(store, matches);
  for (const match of matches) await storeTable(store, tableFor(match));
  return store;
}

/** How many keys and records the store hands over during some work. */
async function costOf(store, work) {
  const spies = [vi.spyOn(store, 'read'), vi.spyOn(store, 'keys')];
  await work();
  const answers = spies.flatMap(({ mock }) => mock.settledResults.map(({ value }) => value));
  vi.restoreAllMocks();
  return answers.flat().length;
}

async function liveAt(store, since) {
  const codes = [];
  for await (const { code } of liveTables(store, since)) codes.push(code);
  return codes;
}

describe('the index of matches', () => {
  it('lists the newest first, with the unfinished apart', async () => {
    const matches = range(12).map((number) => summaryOf(number, number % 5 ? {} : { status: 'unfinished' }));
    const pages = new MatchPages(await storeOf(matches));
    const { unfinished, ended } = await pages.newest(PAGE);
    expect([idsOf(unfinished), unfinished.more]).toEqual([[10, 5, 0].map(keyOf), false]);
    expect([idsOf(ended), ended.more]).toEqual([[11, 9, 8, 7, 6].map(keyOf), true]);
    const all = (await pages.newest({ ...PAGE, ended: 9 })).ended;
    expect([idsOf(all), all.more]).toEqual([[11, 9, 8, 7, 6, 4, 3, 2, 1].map(keyOf), false]);
  });

  it('reads as little for a page of 500 matches as of 20', async () => {
    const costs = [];
    for (const count of [20, 500]) {
      const store = await storeOf(range(count).map((number) => summaryOf(number)));
      costs.push(await costOf(store, () => firstPage(store)));
    }
    expect(costs[1]).toBe(costs[0]);
    expect(costs[0]).toBeLessThan(20);
  });

  it('keeps one key for a match as it is played and ends', async () => {
    const world = new World();
    const [host] = await world.match('tally', 2);
    const pages = new MatchPages(host.store);
    expect(idsOf((await pages.newest(PAGE)).unfinished)).toEqual([host.match.id]);
    await world.playOut();
    expect(await pages.newest(PAGE)).toMatchObject({
      unfinished: { matches: [] },
      ended: { matches: [{ id: host.match.id, status: 'finished' }] },
    });
    const kinds = (await host.store.keys('index/')).map((key) => key.split('/')[1]);
    expect(kinds).toEqual(['complete', 'ended', 'tables']);
  });

  it('orders matches whatever the referee’s clock said', async () => {
    const times = [-5, 9, 10.5, NEW_YEAR, 1e300];
    const store = await storeOf(times.map((startedAt, number) => summaryOf(number, { startedAt })));
    expect(idsOf((await firstPage(store)).ended)).toEqual([4, 3, 2, 1, 0].map(keyOf));
  });

  it('takes in matches that were stored without it, and counts the damaged', async () => {
    const store = await storeOf([summaryOf(1), summaryOf(2)]);
    store.records.set(`match/${keyOf(3)}`, summaryOf(3));
    store.records.set(`match/${keyOf(2)}`, 'junk');
    store.records.set(`match/${keyOf(4)}`, null);
    const pages = new MatchPages(store);
    expect(idsOf((await pages.newest(PAGE)).ended)).toEqual([3, 1].map(keyOf));
    expect(pages.damaged).toBe(2);
  });

  it('is not called complete when the database stops answering', async () => {
    const store = new MemoryStore();
    vi.spyOn(store, 'keys').mockImplementation(async () => {
      vi.spyOn(store, 'read').mockImplementation(async (keys) => keys.map(() => null));
      return [];
    });
    await ensureIndex(store);
    expect(store.records.size).toBe(0);
  });
});

describe('the index of tables', () => {
  it('gives this evening’s tables and the unfinished, and passes each other one only once', async () => {
    const store = await storeOf(
      range(100).map((number) => summaryOf(number, number === 7 ? { status: 'unfinished' } : {})),
    );
    const since = NEW_YEAR + 97.5 * HOUR;
    const live = ['00000099', '00000098', '00000007'];
    expect(await liveAt(store, since)).toEqual(live);
    expect(await costOf(store, async () => expect(await liveAt(store, since)).toEqual(live))).toBe(10);
    expect(await listTables(store)).toHaveLength(100);
  });

  it('is built from the newest and the unfinished tables of an earlier version’s store', async () => {
    const store = await storeOf(
      range(600).map((number) => summaryOf(number, number === 7 ? { status: 'unfinished' } : {})),
    );
    await store.remove(await store.keys('index/'));
    expect(await liveAt(store, NEW_YEAR + 598.5 * HOUR)).toEqual(['00000599', '00000007']);
    expect(await store.keys('index/ended/')).toHaveLength(599);
  });

  it('lists a forgotten table again once it is used', async () => {
    const world = new World();
    const [host] = await world.lobby('tally', 1);
    expect(await liveAt(host.store, world.time.now)).toEqual([]);
    const since = world.time.now;
    await world.wait();
    await host.reload();
    await host.table.edit({ type: 'addBot' });
    expect(await liveAt(host.store, since)).toEqual([host.state.code]);
  });
});

describe('deleting a match', () => {
  async function stoppedMatch({ finished = false } = {}) {
    const world = new World();
    const phones = await world.match('tally', 2);
    const [host] = phones;
    await host.table.say(host.person, 'hello');
    if (finished) await world.playOut();
    const { id } = host.match;
    await host.table.close();
    await host.store.write([[`reel/${id}`, new Uint8Array(1)]]);
    return { world, phones, host, store: host.store, id };
  }

  it('removes all its records and no other’s', async () => {
    const { store, id } = await stoppedMatch({ finished: true });
    await storeMatches(store, [summaryOf(1)]);
    const others = (await store.keys('')).filter((key) => !key.includes(id));
    await removeMatch(store, id);
    expect(await store.keys('')).toEqual(others);
  });

  it('takes an unfinished one’s table at once, and leaves nothing in the end', async () => {
    const { store, id } = await stoppedMatch();
    await deleteMatch(store, id, 5);
    expect([(await listMatches(store)).matches, await listTables(store)]).toEqual([[], []]);
    expect(await listDeletions(store)).toMatchObject([{ at: 5, summary: { id } }]);
    await finishDeletion(store, id);
    expect(await store.keys('')).toEqual([]);
    expect(await undoDeletion(store, id)).toBe(false);
  });

  it('can be undone, and the match played to its end', async () => {
    const { world, phones, host, store, id } = await stoppedMatch();
    const before = structuredClone(store.records);
    await deleteMatch(store, id, 5);
    expect(await undoDeletion(store, id)).toBe(true);
    await finishDeletion(store, id);
    expect(store.records).toEqual(before);
    await host.restart();
    await world.playOut();
    await expectOneVerifiedResult(phones);
  });

  it('sends a table that shows its result back to the lobby, with its chat', async () => {
    const { host, store, id } = await stoppedMatch({ finished: true });
    await deleteMatch(store, id, 5);
    await finishDeletion(store, id);
    await host.restart();
    expect([host.match, host.state.lobby.match]).toEqual([undefined, undefined]);
    expect(host.state.chat).toMatchObject([{ text: 'hello' }]);
  });

  it('spares a match that was imported again meanwhile', async () => {
    const { store, id } = await stoppedMatch({ finished: true });
    const summary = await loadSummary(store, id);
    await deleteMatch(store, id, 5);
    await storeMatches(store, [summary]);
    await finishDeletion(store, id);
    expect(await store.keys(`entry/${id}/`)).toHaveLength(summary.entries);
    expect(await listDeletions(store)).toEqual([]);
  });
});
