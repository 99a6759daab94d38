import { describe, expect, test } from 'vitest';
import type { About } from '../../engine/kit';
import { botsFor, fittingGames, timeNeeded, type Habits, type Party } from './fitting';

function game(id: string, minSeats: number, maxSeats: number, minutes: number, more?: Partial<About>): About {
  const rest: Pick<About, 'equipment' | 'winner' | 'trophy'> = {
    equipment: [],
    winner: 'other',
    trophy: 'none',
  };
  return { id, minSeats, maxSeats, minutes, judges: 0, ...rest, ...more };
}

const bridge = game('bridge', 4, 4, 45);
const charades = game('charades', 2, 10, 20, { judges: 1, needsPeople: true });
const chess = game('chess', 2, 2, 30);
const snap = game('snap', 2, 6, 5);
const games = [bridge, charades, chess, snap];

const idsFor = (party: Party, habits: Partial<Habits> = {}): string[] =>
  fittingGames(games, party, { favourites: [], recent: [], ...habits }).map(({ game: { id } }) => id);

describe('what fits', () => {
  test('everything, until the party says something', () => {
    expect(idsFor({})).toEqual(['bridge', 'charades', 'chess', 'snap']);
  });

  test('a game that takes just the time that there is', () => {
    expect(idsFor({ minutes: 20 })).toEqual(['charades', 'snap']);
  });

  test('no game that would leave someone out, though a judge counts', () => {
    expect(idsFor({ people: 5 })).toEqual(['charades', 'snap']);
    expect(idsFor({ people: 11 })).toEqual(['charades']);
    expect(idsFor({ people: 12 })).toEqual([]);
  });

  test('bots make up the numbers, except in a game that needs people', () => {
    expect(games.map((one) => botsFor(one, 1))).toEqual([3, undefined, 1, 1]);
    expect(games.map((one) => botsFor(one, 2))).toEqual([2, undefined, 0, 0]);
  });
});

describe('the order', () => {
  test('games that need bots come last', () => {
    expect(idsFor({ people: 2 })).toEqual(['chess', 'snap', 'bridge']);
  });

  test('favourites lead, then recent games from the latest', () => {
    const habits = { favourites: ['chess'], recent: ['snap', 'withdrawn', 'charades', 'chess'] };
    expect(idsFor({}, habits)).toEqual(['chess', 'snap', 'charades', 'bridge']);
  });

  test('a favourite leads even with bots, but only if it fits', () => {
    expect(idsFor({ people: 3 }, { favourites: ['bridge', 'chess'] })).toEqual([
      'bridge',
      'charades',
      'snap',
    ]);
  });
});

test('when nothing fits, more time may help', () => {
  expect(timeNeeded(games, 8)).toBe(20);
  expect(timeNeeded(games, 12)).toBeUndefined();
});
