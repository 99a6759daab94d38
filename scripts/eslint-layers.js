import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/**
 * The folders of src that each may import from, besides itself.
 * @type {Record<string, string[]>}
 */
const BELOW = {
  crypto: [],
  engine: ['crypto'],
  equipment: ['engine'],
  games: ['equipment', 'engine'],
  session: ['engine', 'crypto'],
  club: ['engine', 'crypto'],
  net: [],
  store: [],
  widgets: ['engine', 'equipment'],
  ui: ['games', 'session', 'net', 'store', 'club', 'widgets', 'equipment', 'engine', 'crypto'],
  cli: ['games', 'session', 'net', 'store', 'club', 'equipment', 'engine', 'crypto'],
};

/** The files in games that draw: components, their logic, catalogues, and the loader of boards. */
const DRAWS = /\.svelte(\.ts)?$|^games\/[^/]+\/text\/|^games\/boards\.ts$/;

const LANGUAGE_FOLDER = /\/text\/([a-z]{2})(?:\/|$)/;

/**
 * The only folder that may import each of these packages.
 * @type {Record<string, string>}
 */
const OWNERS = { tweetnacl: 'crypto', peerjs: 'net', 'idb-keyval': 'store' };

/**
 * @param {string} file
 * @returns {string}
 */
function inSource(file) {
  return relative(SOURCE, file).replaceAll(sep, '/');
}

/**
 * Files directly in src start the app, and so belong to the interface.
 * @param {string} path
 * @returns {string}
 */
function layerOf(path) {
  const [folder = ''] = path.split('/');
  return folder.includes('.') && folder !== '..' ? 'ui' : folder;
}

/**
 * Says what is wrong with an import, if anything.
 * @param {string} file
 * @param {string} specifier
 * @param {boolean} typesOnly
 * @returns {string | undefined}
 */
function objection(file, specifier, typesOnly) {
  const path = inSource(file);
  const from = layerOf(path);
  const draws = from === 'ui' || from === 'widgets' || (from === 'games' && DRAWS.test(path));

  if (!specifier.startsWith('.')) {
    const [name = ''] = specifier.split('/');
    const owner = name.startsWith('node:') ? 'cli' : OWNERS[name];
    if (owner && owner !== from) return `Only src/${owner} imports ${name}.`;
    return name === 'svelte' && !draws ? 'Only code that draws imports svelte.' : undefined;
  }

  const target = inSource(resolve(dirname(file), specifier));
  if (target === '../package.json') return undefined;
  const spoken = LANGUAGE_FOLDER.exec(target)?.[1];
  if (spoken && !typesOnly && from !== 'cli' && spoken !== LANGUAGE_FOLDER.exec(path)?.[1]) {
    return 'Only a catalogue of the same language imports this, so that one language loads.';
  }
  const to = layerOf(target);
  if (to === from || BELOW[from]?.includes(to) || (to === 'widgets' && draws)) return undefined;
  if (to === 'session' && (from === 'net' || from === 'store')) {
    return typesOnly ? undefined : `src/${from} takes only types from src/session.`;
  }
  return `This file in src/${from} may not import from src/${to}.`;
}

/**
 * Holds imports to one direction, dynamic ones and re-exports too.
 * @type {import('eslint').Rule.RuleModule}
 */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    /**
     * @param {import('eslint').Rule.Node & { source?: unknown, importKind?: string, exportKind?: string }} node
     * @returns {void}
     */
    function check(node) {
      const source = /** @type {{ value?: unknown } | null} */ (node.source);
      if (typeof source?.value !== 'string') return;
      const message = objection(
        context.filename,
        source.value,
        (node.importKind ?? node.exportKind) === 'type',
      );
      if (message) context.report({ node, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
