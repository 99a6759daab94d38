import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, get, set } from 'idb-keyval';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { openStore, requestPersistence } from './index';

const raw = () => createStore('parlour', 'records');
const reopened = () => openStore(() => undefined);

function open() {
  const troubles: unknown[] = [];
  return { store: openStore((trouble) => troubles.push(trouble)), troubles };
}

/** Refuses the records that `refuses` picks, as a full disk would. */
function fillDisk(refuses: (key: unknown) => boolean = () => true) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    value,
    key,
  ) {
    if (refuses(key)) throw new DOMException('No room', 'QuotaExceededError');
    return put.call(this, value, key);
  });
}

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('a working store', () => {
  it('gives keys a page at a time, with unsaved changes in their places', async () => {
    const { store } = open();
    await store.write(['a/1', 'a/2', 'a/3', 'a/5', 'b/1'].map((key) => [key, true]));
    await store.write([['a/1', undefined]]);
    expect(await reopened().keys('a/', { limit: 2 })).toEqual(['a/2', 'a/3']);
    expect(await reopened().keys('a/', { after: 'a/3', limit: 2 })).toEqual(['a/5']);

    fillDisk();
    await store.write([
      ['a/4', true],
      ['a/0', true],
    ]);
    await store.write([['a/3', undefined]]);
    expect(await store.keys('a/', { after: 'a/0', limit: 3 })).toEqual(['a/2', 'a/4', 'a/5']);
    expect(await store.keys('a/', { limit: 1 })).toEqual(['a/0']);
  });

  it('keeps data and bytes, in a versioned envelope', async () => {
    const { store, troubles } = open();
    const value = { name: 'Ada', key: Uint8Array.of(1, 2) };
    await store.write([['me', value]]);
    expect(await reopened().read(['me', 'nobody'])).toEqual([value, undefined]);
    expect(await get('me', raw())).toEqual({ format: 1, value });
    expect(troubles).toEqual([]);
  });

  it('stores a value as it was when written', async () => {
    const value = { score: 1 };
    const written = open().store.write([['a', value]]);
    value.score = 2;
    await written;
    expect(await reopened().read(['a'])).toEqual([{ score: 1 }]);
  });

  it('keeps the order of changes that nobody waited for', async () => {
    const { store } = open();
    void store.write([['a', 1]]);
    void store.write([['b', 1]]);
    await Promise.resolve();
    void store.remove(['a', 'b']);
    const last = store.write([['a', 2]]);
    expect(await store.read(['a', 'b'])).toEqual([2, undefined]);
    await last;
    expect(await reopened().read(['a', 'b'])).toEqual([2, undefined]);
  });

  it('lists the keys under a prefix in order', async () => {
    const { store } = open();
    await store.write(['log/2', 'lob', 'log/10', 'log0', 'log/1'].map((key) => [key, 0]));
    expect(await store.keys('log/')).toEqual(['log/1', 'log/10', 'log/2']);
  });

  it.each([['junk'], [null], [{ value: 1 }], [{ format: 2, value: 1 }]])(
    'reads %j as unreadable, and leaves it and its neighbours alone',
    async (record) => {
      const { store } = open();
      await store.write([['good', 1]]);
      await set('bad', record, raw());
      expect(await store.read(['bad', 'good'])).toEqual([null, 1]);
      expect(await get('bad', raw())).toEqual(record);
    },
  );
});

describe('a failing database', () => {
  it('is opened afresh when it was closed under the store', async () => {
    const opens = vi.spyOn(indexedDB, 'open');
    const { store, troubles } = open();
    await store.write([['a', 1]]);
    opens.mock.results[0].value.result.close();
    await store.write([['b', 2]]);
    expect(await reopened().read(['a', 'b'])).toEqual([1, 2]);
    expect(troubles).toEqual([]);
  });

  it('saves none of a write that does not fit, and all of it once there is room', async () => {
    const { store, troubles } = open();
    const disk = fillDisk((key) => key === 'b');
    await store.write(Object.entries({ a: 1, b: 2 }));
    await store.write([['c', 3]]);
    expect(troubles).toEqual(['full']);
    expect(await store.read(['a', 'b', 'c'])).toEqual([1, 2, 3]);
    expect(await store.keys('')).toEqual(['a', 'b', 'c']);
    expect(await reopened().keys('')).toEqual([]);

    disk.mockRestore();
    await vi.advanceTimersToNextTimerAsync();
    await expect.poll(() => troubles).toEqual(['full', undefined]);
    expect(await reopened().read(['a', 'b', 'c'])).toEqual([1, 2, 3]);
  });

  it('removes records while it is full', async () => {
    const { store } = open();
    await store.write([['old', 1]]);
    fillDisk();
    await store.write([['new', 2]]);
    await store.remove(['old']);
    expect(await store.keys('')).toEqual(['new']);
    expect(await reopened().keys('')).toEqual([]);
  });

  it('is replaced by memory where the browser has none', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const { store, troubles } = open();
    await store.write(Object.entries({ a: 1, b: 2 }));
    await store.remove(['b']);
    expect(await store.read(['a', 'b', 'c'])).toEqual([1, undefined, undefined]);
    expect(await store.keys('')).toEqual(['a']);
    expect(troubles).toEqual(['unavailable']);
  });

  it('is given up on when it never opens, and caught up when it does', async () => {
    await reopened().write([['earlier', 0]]);
    const hang = vi.spyOn(indexedDB, 'open').mockImplementation(() => ({}) as IDBOpenDBRequest);
    const { store, troubles } = open();
    const written = store.write([['a', 1]]);
    await vi.advanceTimersByTimeAsync(6000);
    await written;
    expect(troubles).toEqual(['unavailable']);
    await store.write([['a', 2]]);
    expect(await store.read(['a', 'earlier'])).toEqual([2, null]);

    hang.mockRestore();
    await vi.advanceTimersByTimeAsync(8000);
    await expect.poll(() => troubles).toEqual(['unavailable', undefined]);
    expect(await reopened().read(['a', 'earlier'])).toEqual([2, 0]);
  });
});

it('asks for persistence where the browser offers it', async () => {
  vi.stubGlobal('navigator', { storage: { persist: async () => true } });
  expect(await requestPersistence()).toBe(true);
  vi.stubGlobal('navigator', {});
  expect(await requestPersistence()).toBe(false);
});
