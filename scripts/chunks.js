// Left alone, the bundler makes a chunk for each set of screens that share a module, and opening a table asks for
// over a hundred files. Each costs a slow phone several milliseconds, even from the cache, so they are gathered here.
import { join } from 'node:path';
import { root } from './run.js';

/** @typedef {import('vite').Rolldown.ChunkingContext} Context */

/**
 * @param {Context} context
 * @param {string[]} ids
 * @returns {string[]} These modules, and all that they import other than on demand.
 */
function withImports(context, ids) {
  const reached = new Set(ids);
  for (const id of reached)
    for (const next of context.getModuleInfo(id)?.importedIds ?? []) reached.add(next);
  return [...reached];
}

/**
 * A chunk takes its modules and all that they import, less what an earlier one has, so that no two import each other.
 * @param {Context} context
 * @param {readonly string[]} languages
 * @returns {Map<string, string | null>} By module.
 */
function planChunks(context, languages) {
  /** @type {(...paths: string[]) => string[]} */
  const from = (...paths) =>
    withImports(
      context,
      paths.map((path) => join(root, 'src', path).replaceAll('\\', '/')),
    );
  /** @type {(ids: string[], pattern: RegExp) => string[]} */
  const those = (ids, pattern) => ids.filter((id) => pattern.test(id));
  const shells = languages.map((language) => `ui/text/${language}/shell.ts`);
  const texts = languages.map((language) => from(`ui/text/${language}/index.ts`));
  const table = from('ui/table/TableScreen.svelte');
  const worker = from('ui/table/bot-worker.ts');
  const bots = worker.flatMap((id) => context.getModuleInfo(id)?.dynamicallyImportedIds ?? []);
  const inWorker = new Set(withImports(context, [...worker, ...bots]));
  const inLanguage = new RegExp(`/text/(${languages.join('|')})/`);

  /** @type {[name: string | null, ids: string[]][]} */
  const chunks = [
    // The home screen has a budget, so its modules are left to the bundler.
    [null, from('main.ts', 'session/keeping/tables.ts', ...shells)],
    // The shell loads this before there is any text, which most things that draw read as soon as they run.
    [null, from('ui/parts/NameSheet.svelte')],
    // The bots' worker has no document, so its modules must share a chunk with none that it doesn't need.
    ['contract', [...table, ...texts.flat()].filter((id) => inWorker.has(id))],
    ['wording', texts.flat().filter((id) => !inLanguage.test(id))],
    ...texts.map((ids, place) => /** @type {[string, string[]]} */ ([`text-${languages[place] ?? ''}`, ids])),
    ['engine', those(table, /\/src\/(crypto|engine|equipment)\//)],
    ['session', those(table, /\/src\/session\//)],
    ['parts', those(table, /\/src\/(ui\/parts|widgets)\/|\/node_modules\//)],
    ['cards', from('widgets/Hand.svelte', 'widgets/ConfirmBar.svelte', 'widgets/CornerButton.svelte')],
    ['tricks', those(from('games/hearts/Board.svelte'), /\/src\/widgets\/|\/node_modules\//)],
  ];
  /** @type {Map<string, string | null>} */
  const plan = new Map();
  for (const [name, ids] of chunks)
    for (const id of withImports(context, ids)) if (!plan.has(id)) plan.set(id, name);
  return plan;
}

/**
 * @param {readonly string[]} languages
 * @returns {import('vite').Rolldown.CodeSplittingOptions}
 */
export function gatheredChunks(languages) {
  /** @type {Map<string, string | null> | undefined} */
  let plan;
  return {
    includeDependenciesRecursively: false,
    groups: [
      { debugName: 'gathered', name: (id, context) => (plan ??= planChunks(context, languages)).get(id) },
    ],
  };
}
