import { describe, expect, it } from 'vitest';
import { People } from './people';

let clock = 0;
/** Each seat is `key:name`, or a bare name for a bot. */
function match(...seats) {
  const players = seats.map((seat) => {
    const [name, key] = seat.split(':').reverse();
    return { name, key, bot: !key, mine: key === 'a' };
  });
  return { id: String(++clock), players, startedAt: clock };
}
const names = (people) => people.all.map(({ name }) => name);

describe('people', () => {
  it('knows a person by key, under their latest name, and tells two Sams apart', () => {
    const [first, second] = [match('a:Sam', 'b:Sam', 'Basil'), match('a:Samuel', 'b:Sam')];
    const people = new People([second, first]);
    expect(names(people)).toEqual(['Samuel', 'Sam']);
    expect(people.at(first, 0)).toEqual({ id: 'a/sam', name: 'Samuel', mine: true, merged: [] });
    expect(people.at(second, 0)).toBe(people.at(first, 0));
    expect(people.at(first, 2)).toBeUndefined();
  });

  it('keeps a profile for each name on a shared device, also when one of them plays alone', () => {
    const matches = [match('a:Ann', 'Basil'), match('a:Ben', 'Basil'), match('a:BEN', 'a:Ann')];
    const people = new People(matches);
    expect(matches.map((played) => people.at(played, 0).id)).toEqual(['a/ann', 'a/ben', 'a/ben']);
  });

  it('finds a referee with no seat by key', () => {
    const refereed = { ...match('b:Ben', 'c:Cai'), referee: { key: 'a', name: '' } };
    expect(new People([match('a:Ann', 'b:Ben'), refereed]).of(refereed.referee).name).toBe('Ann');
  });

  it('merges profiles, even in a circle', () => {
    const matches = [match('a:Ann', 'a:Ben'), match('b:Benjamin', 'a:Ann')];
    const merges = new Map([['a/ben', 'b/benjamin']]);
    expect(new People(matches, merges).at(matches[0], 1)).toEqual({
      id: 'b/benjamin',
      name: 'Benjamin',
      mine: true,
      merged: [{ id: 'a/ben', name: 'Ben' }],
    });
    expect(names(new People(matches, merges.set('b/benjamin', 'a/ben')))).toEqual(['Ann', 'Ben']);
  });
});
