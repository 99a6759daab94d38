// Runs the count of moons in Hearts, and reports it.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { bundle } from '../../../scripts/bundle.js';
import type { MoonCount } from '../bots/moons';
import { report } from './figures';

test('moons in Hearts', () => {
  const program = bundle('test/on-demand/bots/moons.ts', 'build/moons');
  const counts: MoonCount[] = JSON.parse(execFileSync(process.execPath, [program], { encoding: 'utf8' }));
  expect(counts.map(({ unfinished }) => unfinished)).toEqual([0, 0]);

  for (const { level, own, rivals, hands } of counts) {
    report({
      what: `Hearts, moons by one ${level} bot and by its three medium rivals`,
      value: `${own} and ${rivals}, in ${hands} hands`,
    });
  }
});
