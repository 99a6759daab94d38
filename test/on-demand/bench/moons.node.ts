// Runs the count as a bundle, since the search takes several times as long in a test runner's modules.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { run } from '../../../scripts/run.js';
import type { MoonCount } from '../bots/moons';
import { report } from './figures';

const ENTRY = 'test/on-demand/bots/moons.ts';
const FOLDER = 'build/moons';

test('moons in Hearts', () => {
  run('vite', ['build', '--config', 'vite.cli.config.ts', '--ssr', ENTRY, '--outDir', FOLDER]);
  const counts: MoonCount[] = JSON.parse(
    execFileSync(process.execPath, [`${FOLDER}/main.js`], { encoding: 'utf8' }),
  );
  expect(counts.map(({ unfinished }) => unfinished)).toEqual([0, 0]);

  for (const { level, own, rivals, hands } of counts) {
    report({
      what: `Hearts, moons by one ${level} bot and by its three medium rivals`,
      value: `${own} and ${rivals}, in ${hands} hands`,
    });
  }
});
