import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { discardDrafts, Drafts } from './drafts.svelte';

let items: Record<string, string>;

beforeEach(() => {
  items = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => (items[key] = text),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  vi.stubGlobal('localStorage', items);
});
afterEach(() => vi.unstubAllGlobals());

it('gives a draft back only to its author, in its match and under its name', () => {
  new Drafts('m1', 'ada').set('verse', 'There once');
  expect(new Drafts('m1', 'ada').get('verse')).toBe('There once');
  expect(new Drafts('m1', 'ada').get('vote')).toBe('');
  expect(new Drafts('m1', 'ben').get('verse')).toBe('');
  expect(new Drafts('m1', undefined).get('verse')).toBe('');
  expect(new Drafts('m2', 'ada').get('verse')).toBe('');
});

it('leaves nothing stored of a cleared draft or an ended match', () => {
  const drafts = new Drafts('m1', 'ada');
  drafts.set('verse', 'There once');
  drafts.clear('verse');
  expect(Object.keys(items)).toEqual([]);
  drafts.set('verse', 'ended');
  new Drafts('m10', 'ada').set('verse', 'going on');
  discardDrafts('m1');
  expect(Object.values(items)).toEqual(['going on']);
});

it('keeps a draft in memory where storage is blocked', () => {
  vi.stubGlobal('localStorage', undefined);
  const drafts = new Drafts('m1', 'ada');
  drafts.set('verse', 'There once');
  expect(drafts.get('verse')).toBe('There once');
});
