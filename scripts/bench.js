// Runs the parts of the benchmark that are named, or all of them, and prints each figure beside its target.
// A part is a NAME.node.ts for Vitest, a NAME.browser.ts for Playwright, or both, in test/on-demand/bench.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { ensureDependencies } from './dependencies.js';
import { attempt, root } from './run.js';

/** @typedef {{ what: string, value: string, target?: string, met?: boolean, load: number }} Figure */

const FOLDER = 'test/on-demand/bench';
const RUNNERS = {
  node: { program: 'vitest', args: ['run', '--config', 'vitest.on-demand.config.ts'] },
  browser: { program: 'playwright', args: ['test', '--config', 'playwright.on-demand.config.ts'] },
};

const files = readdirSync(join(root, FOLDER));
const parts = [...new Set(files.flatMap((file) => /^(.+)\.(?:node|browser)\.ts$/.exec(file)?.[1] ?? []))];
const named = process.argv.slice(2);
const unknown = named.find((name) => !parts.includes(name));
if (unknown !== undefined) {
  console.error(`There is no part called "${unknown}". The parts are: ${parts.join(', ')}.`);
  process.exit(2);
}

/**
 * @param {string} part
 * @returns {{ part: string, figures: Figure[], finished: boolean, seconds: number }}
 */
function runPart(part) {
  const began = performance.now();
  const file = join(root, 'build', `figures-${process.pid}.jsonl`);
  writeFileSync(file, '');
  const finished = Object.entries(RUNNERS).every(
    ([kind, { program, args }]) =>
      !files.includes(`${part}.${kind}.ts`) ||
      attempt(program, [...args, `${FOLDER}/${part}.${kind}.ts`], { PARLOUR_FIGURES: file }),
  );
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  rmSync(file);
  /** @type {unknown} */
  const parsed = JSON.parse(`[${lines.join()}]`);
  const figures = /** @type {Figure[]} */ (parsed);
  const seconds = Math.round((performance.now() - began) / 1000);
  return { part, figures, finished, seconds };
}

/**
 * @param {Figure[]} figures
 * @returns {string} In Markdown, so that it can go into the docs as it is.
 */
function tableOf(figures) {
  const head = ['Figure', 'Measured', 'Target', 'Met', 'Load'];
  const rows = figures.map(({ what, value, target = '', met, load }) => [
    what,
    value,
    target,
    met === undefined ? '' : met ? 'yes' : 'NO',
    load.toFixed(1),
  ]);
  const widths = head.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

await ensureDependencies();
mkdirSync(join(root, 'build'), { recursive: true });
const results = (named.length > 0 ? named : parts).map(runPart);

console.log(
  `${cpus().length} cores of ${cpus()[0]?.model.trim() ?? 'an unknown processor'}, Node ${process.version}.`,
);
console.log('Load is the last minute’s load average. Times on the clock need an otherwise idle machine.');
for (const { part, figures, finished, seconds } of results) {
  console.log(
    `\n## ${part} (${seconds} s${finished ? '' : ', FAILED before its end'})\n\n${tableOf(figures)}`,
  );
}
// A missed target is a finding. Only a part that could not be measured is a failure.
if (results.some(({ finished }) => !finished)) process.exit(1);
