// Builds the bots' worker as a second entry of the app, so that it shares the page's chunks. Vite's own way with
// workers would bundle a copy of every bot and dictionary. `virtual:bot-worker` exports the script's address.
import { join } from 'node:path';
import { root } from './run.js';

const MODULE = 'virtual:bot-worker';
const NAME = 'bot-worker';
const SOURCE = `/src/ui/table/${NAME}.ts`;

/** @returns {import('vite').Plugin} */
export function botWorker() {
  return {
    name: NAME,
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      if (this.environment.mode !== 'build') return `export default '${SOURCE}';`;
      const chunk = this.emitFile({ type: 'chunk', id: join(root, SOURCE), name: NAME });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}
