import { describe, expect, it } from 'vitest';
import { judgeAwards, mayGiveAward } from './awards';
import { monthOf, weekAfter, weekOf } from '../engine/calendar';

const time = Date.parse;
const giving = (by, when, rest = {}) => ({
  id: when,
  startedAt: 0,
  status: 'unfinished',
  verdict: { status: 'verified' },
  awards: [{ seat: 0, by, at: time(when) }],
  ...rest,
});

describe('the calendar', () => {
  it('runs weeks from Monday in UTC, across a new year', () => {
    expect(weekOf(time('2027-01-03T23:59:59Z'))).toBe(time('2026-12-28T00:00Z'));
    expect(weekOf(time('2027-01-04T00:00Z'))).toBe(time('2027-01-04T00:00Z'));
    expect(weekAfter(time('2026-12-31T12:00Z'))).toBe(time('2027-01-04T00:00Z'));
  });

  it('begins months in UTC', () => {
    expect(monthOf(time('2026-03-01T00:30+01:00'))).toBe(time('2026-02-01T00:00Z'));
  });
});

describe('FairPlay Awards', () => {
  it('allows each key one in a calendar week', () => {
    const matches = [giving('a', '2026-03-08T23:00Z')];
    expect(mayGiveAward(matches, 'a', time('2026-03-02T00:00Z'))).toBe(false);
    expect(mayGiveAward(matches, 'a', time('2026-03-09T00:00Z'))).toBe(true);
    expect(mayGiveAward(matches, 'b', time('2026-03-08T23:30Z'))).toBe(true);
  });

  it('does not count one from an exhibition or a broken record', () => {
    const matches = [
      giving('a', '2026-03-03T10:00Z', { stakes: { occasion: 'exhibition' } }),
      giving('a', '2026-03-04T10:00Z', { verdict: { status: 'broken' } }),
    ];
    expect(mayGiveAward(matches, 'a', time('2026-03-05T10:00Z'))).toBe(true);
    expect(judgeAwards(matches)).toEqual([]);
  });

  it('lets the earlier of two stand, whichever match ended first', () => {
    const long = giving('a', '2026-03-03T10:00Z', { playedAt: time('2026-03-20T10:00Z') });
    const judged = judgeAwards([giving('a', '2026-03-04T10:00Z'), long, giving('b', '2026-03-05T10:00Z')]);
    expect(judged.map(({ stands }) => stands)).toEqual([true, false, true]);
    expect(judged[0].match).toBe(long);
  });
});
