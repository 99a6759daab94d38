// Leaves in build/ the positions that thinking.browser.ts puts to hard bots: some from a match at each size of table.
import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from '@msgpack/msgpack';
import { test } from 'vitest';
import type { Bot } from '../../../src/engine/kit';
import { simulate } from '../../../src/engine/simulate';
import { loadKit } from '../../../src/games/load';
import type { Puzzle } from '../../../src/session/bots/puzzle';
import { TABLES } from '../bots/tables';

const PER_TABLE = 25;

test('positions are taken from every game of skill', async () => {
  const tables = [];
  for (const [game, table] of Object.entries(TABLES)) {
    const kit = await loadKit(game);
    for (const seats of new Set([table.seats, kit.about.maxSeats])) {
      const met: Puzzle[] = [];
      const bot: Bot = (view, level, chance, notes) => {
        met.push(structuredClone({ game, view, notes, level: 'hard', seed: met.length }));
        return kit.bot(view, level, chance, notes);
      };
      simulate({ ...kit, bot }, { seats, matches: 1, seed: 2718, bots: ['medium'] });
      const stride = Math.ceil(met.length / PER_TABLE);
      tables.push({ game, seats, puzzles: met.filter((_, place) => place % stride === 0) });
    }
  }
  mkdirSync('build', { recursive: true });
  writeFileSync('build/puzzles.msgpack', encode(tables, { ignoreUndefined: true }));
}, 600_000);
