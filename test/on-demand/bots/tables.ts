import type { Level } from '../../../src/engine/kit';

/** Tune a bot on other seeds, so that the published figures stay a fair test. */
export const PUBLISHED_SEED = 2718;

export type Pairing = readonly [better: Level, worse: Level];

export const PAIRINGS: readonly Pairing[] = [
  ['medium', 'random'],
  ['medium', 'easy'],
  ['hard', 'medium'],
];

export interface Table {
  seats: number;
  matches: number;
  /** Where the edge of `hard` is so slight that it takes more to show. */
  hardMatches?: number;
}

/** Every game of skill. In the others a bot only stands in for a writer. */
export const TABLES: Record<string, Table> = {
  hearts: { seats: 4, matches: 200 },
  spades: { seats: 4, matches: 200 },
  'mau-mau': { seats: 4, matches: 200, hardMatches: 2000 },
  hog: { seats: 4, matches: 200, hardMatches: 1000 },
  hackers: { seats: 4, matches: 200 },
  eleusis: { seats: 4, matches: 200 },
  ghost: { seats: 2, matches: 200 },
  'double-crash': { seats: 2, matches: 200 },
  'pure-skill': { seats: 3, matches: 200 },
  mediocrity: { seats: 3, matches: 200, hardMatches: 500 },
  'abstract-crescent': { seats: 4, matches: 200, hardMatches: 2000 },
  'single-capture-go': { seats: 3, matches: 200 },
  viruses: { seats: 2, matches: 200 },
  'tromino-go': { seats: 2, matches: 200 },
  diplomacy: { seats: 7, matches: 200 },
};
