// Runs the built command, since a test runner's modules are slower than a bundle.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { reportAtLeast } from './figures';

const MATCHES = 2000;

function simulate(matches: number): { moves: number } {
  const flags = ['--bots', 'random', '--matches', String(matches)];
  return JSON.parse(
    execFileSync(process.execPath, ['bin/parlour.js', 'simulate', 'hearts', ...flags], { encoding: 'utf8' }),
  );
}

test('random Hearts in simulate', () => {
  const timed = (matches: number) => {
    const began = performance.now();
    return { moves: simulate(matches).moves, seconds: (performance.now() - began) / 1000 };
  };
  // The first run builds the command if need be, and the second shows what starting it takes.
  timed(0);
  const [idle, { moves, seconds }] = [timed(0), timed(MATCHES)];
  expect(moves).toBeGreaterThan(MATCHES);
  reportAtLeast(
    'Random Hearts in simulate, on one core',
    moves / (seconds - idle.seconds),
    250_000,
    'moves a second',
  );
});
