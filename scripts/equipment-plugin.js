// Builds games' data from npm packages, so that none is committed. `import … from 'virtual:equipment/NAME'` runs
// the `recipe` that `equipment/NAME.js` exports. Its types go in `src/equipment/built.d.ts`.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './run.js';

/**
 * @typedef {object} Recipe
 * @property {Record<string, string>} packages Each package that it reads, and the file there with its licence.
 * @property {() => Record<string, unknown>} build The module's exports, as JSON data.
 */

const PREFIX = 'virtual:equipment/';
const RECIPES = join(root, 'scripts', 'equipment');
const CACHE = join(root, 'build', 'equipment');

/**
 * @param {string} name
 * @param {string} file
 * @returns {string}
 */
export function readPackageFile(name, file) {
  return fs.readFileSync(join(root, 'node_modules', name, file), 'utf8');
}

/**
 * Covers every file among the recipes, since they share code.
 * @param {Recipe} recipe
 * @returns {string}
 */
function fingerprint({ packages }) {
  const hash = createHash('sha256');
  for (const file of fs.readdirSync(RECIPES)) hash.update(fs.readFileSync(join(RECIPES, file)));
  for (const name of Object.keys(packages)) hash.update(readPackageFile(name, 'package.json'));
  return hash.digest('hex').slice(0, 16);
}

/**
 * @param {string} name
 * @param {Recipe} recipe
 * @returns {string}
 */
function moduleFor(name, recipe) {
  const heading = `// ${fingerprint(recipe)}\n`;
  const file = join(CACHE, `${name}.js`);
  const cached = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  if (cached.startsWith(heading)) return cached;

  const lines = Object.entries(recipe.build()).map(
    ([key, value]) => `export const ${key} = ${JSON.stringify(value)};\n`,
  );
  const code = heading + lines.join('');
  // Moved in whole, since a build and a test run may both be here.
  const staging = `${file}.${process.pid}`;
  fs.mkdirSync(CACHE, { recursive: true });
  fs.writeFileSync(staging, code);
  fs.renameSync(staging, file);
  return code;
}

/** @returns {import('vite').Plugin} */
export function builtEquipment() {
  /** @type {Map<string, string>} */
  const licences = new Map();
  return {
    name: 'built-equipment',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      /** @type {unknown} */
      const exports = await import(pathToFileURL(join(RECIPES, `${name}.js`)).href);
      const { recipe } = /** @type {{ recipe: Recipe }} */ (exports);
      for (const [source, file] of Object.entries(recipe.packages)) licences.set(source, file);
      return { code: moduleFor(name, recipe), map: { mappings: '' } };
    },
    // The licences ask that their notices go with every copy. The command line is shipped beside the app.
    generateBundle() {
      if (this.environment.config.build.ssr) return;
      for (const [name, file] of licences) {
        this.emitFile({
          type: 'asset',
          fileName: `licences/${name}.txt`,
          source: readPackageFile(name, file),
        });
      }
    },
  };
}
