import { afterEach, describe, expect, it, vi } from 'vitest';
import { deliver } from './deliver';

const platform = vi.hoisted(() => ({}));
vi.mock('../app/platform', () => ({ platform }));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const failing = (name: string) => () => Promise.reject(new DOMException('', name));

describe('a file', () => {
  it.each([
    ['goes to the share sheet', true, () => Promise.resolve(), 1, 0],
    ['is not saved when the sheet is closed', true, failing('AbortError'), 1, 0],
    ['is downloaded when the sheet refuses it', true, failing('NotAllowedError'), 1, 1],
    ['is downloaded when the sheet does not take its kind', false, () => Promise.resolve(), 0, 1],
  ])('%s', async (_, accepted, answer, shares, downloads) => {
    const [share, click] = [vi.fn(answer), vi.fn()];
    Object.assign(platform, { share, canShare: () => accepted });
    vi.useFakeTimers();
    vi.stubGlobal('document', { createElement: () => ({ click }) });
    await deliver(new File(['text'], 'parlour.txt'));
    expect([share.mock.calls.length, click.mock.calls.length]).toEqual([shares, downloads]);
  });
});
