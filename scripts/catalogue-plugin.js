// Fails the build if a language lacks a message that English has. The type checker finds most such gaps too, but a
// build does not run it, and it can't count paragraphs or see into a `Record<string, …>`.
import { readdirSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { build } from 'vite';
import { builtEquipment } from './equipment-plugin.js';
import { root } from './run.js';

/**
 * Lists where a translation's shape differs from the original's.
 * @param {unknown} original
 * @param {unknown} translation
 * @param {string} path
 * @returns {string[]}
 */
export function gapsBetween(original, translation, path) {
  if (original === undefined) return [];
  if (typeof translation !== typeof original || (translation === '' && original !== '')) return [path];
  if (typeof original !== 'object' || !original || !translation) return [];
  const translated = /** @type {Record<string, unknown>} */ (translation);
  return Object.entries(original).flatMap(([key, value]) =>
    // The shell's list of games is keyed by path, and each game's own file is checked instead.
    key === 'abouts' ? [] : gapsBetween(value, translated[key], `${path}.${key}`),
  );
}

/** @returns {string[]} */
function englishFiles() {
  return readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .map((file) => join(root, 'src', file))
    .filter((file) => basename(dirname(file)) === 'en' && /(?<!\.test)\.ts$/.test(file));
}

/**
 * Bundles and runs the files, and gives each one's exports.
 * @param {string[]} files
 * @returns {Promise<unknown[]>}
 */
async function exportsOf(files) {
  const ENTRY = '\0catalogues';
  const imports = files.map((file, index) => `import * as m${index} from ${JSON.stringify(file)};`);
  const source = `${imports.join('\n')}\nexport default [${files.map((_, index) => `m${index}`).join()}];`;
  const built = await build({
    configFile: false,
    root,
    logLevel: 'error',
    plugins: [
      builtEquipment(),
      {
        name: 'catalogues',
        resolveId: { filter: { id: /catalogues$/ }, handler: () => ENTRY },
        load: { filter: { id: /catalogues$/ }, handler: () => source },
      },
    ],
    ssr: { noExternal: true },
    build: { ssr: true, write: false, rolldownOptions: { input: ENTRY, output: { codeSplitting: false } } },
  });
  if (!('output' in built)) throw new Error('The catalogues did not bundle');
  /** @type {unknown} */
  const bundle = await import(
    `data:text/javascript;base64,${Buffer.from(built.output[0].code).toString('base64')}`
  );
  return /** @type {{ default: unknown[] }} */ (bundle).default;
}

/**
 * @param {readonly string[]} languages
 * @returns {import('vite').Plugin}
 */
export function completeCatalogues(languages) {
  return {
    name: 'complete-catalogues',
    apply: 'build',
    async buildStart() {
      const pairs = englishFiles().flatMap((file) =>
        languages.map((language) => [file, join(file, '..', '..', language, basename(file))]),
      );
      const files = pairs.flat();
      const loaded = await exportsOf(files);
      const gaps = pairs.flatMap(([, file = ''], index) =>
        gapsBetween(loaded[2 * index], loaded[2 * index + 1], `${relative(root, file)}: `),
      );
      if (gaps.length > 0) this.error(`These messages are missing:\n${gaps.join('\n')}`);
    },
  };
}
