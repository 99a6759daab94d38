import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { workerChecker } from './worker-checker';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function withFakeWorkers() {
  const workers = [];
  const check = workerChecker(() => workers[workers.push({ postMessage: vi.fn(), terminate: vi.fn() }) - 1]);
  return { workers, check };
}

describe('the signature worker', () => {
  it('answers in order, is stopped when idle, and starts again', async () => {
    const { workers, check } = withFakeWorkers();
    const asked = [check([]), check([])];
    for (const data of [[true], [false]]) workers[0].onmessage({ data });
    expect(await Promise.all(asked)).toEqual([[true], [false]]);
    vi.runAllTimers();
    expect(workers[0].terminate).toHaveBeenCalled();
    void check([]);
    expect(workers).toHaveLength(2);
  });

  it.each([
    ['hangs', () => vi.runAllTimers()],
    ['fails', (worker) => worker.onerror(new Event('error'))],
  ])('leaves the work to the page once it %s', async (_, mishap) => {
    const { workers, check } = withFakeWorkers();
    const asked = check([]);
    mishap(workers[0]);
    expect([await asked, await check([])]).toEqual([[], []]);
    expect(workers).toHaveLength(1);
  });
});
