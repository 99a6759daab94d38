import { Server } from 'node:http';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin, PreviewServer, ViteDevServer } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { completeCatalogues } from './scripts/catalogue-plugin.js';
import { builtEquipment } from './scripts/equipment-plugin.js';
import { manifest } from './scripts/manifest.ts';
import { botWorker } from './scripts/worker-plugin.js';
import { PAGE_POLICY } from './src/cli/serve-policy.ts';
import { LANGUAGES } from './src/engine/languages.ts';

/** Gives Vite's own servers the broker that `serve` has, so that development involves no outside host. */
function localBroker(): Plugin {
  async function embed({ httpServer, middlewares }: ViteDevServer | PreviewServer): Promise<void> {
    if (!(httpServer instanceof Server)) return;
    const { embedBroker } = await import('./src/cli/serve-broker.ts');
    middlewares.use(embedBroker(httpServer));
  }
  return { name: 'local-broker', configureServer: embed, configurePreviewServer: embed };
}

/** Only a build gets the policy, since the development server puts styles inline. */
function securityPolicy(): Plugin {
  const attrs = { 'http-equiv': 'Content-Security-Policy', content: PAGE_POLICY };
  return {
    name: 'security-policy',
    apply: 'build',
    // A policy in the page covers only what follows it.
    transformIndexHtml: () => [{ tag: 'meta', attrs, injectTo: 'head-prepend' }],
  };
}

const SHELL_PARSERS = /\/src\/(ui\/app\/preferences\.svelte|store\/envelope)\.ts$/;

/**
 * A module lands whole in one chunk, so the home screen would carry every part of valibot that any screen uses. The
 * shell's parsers need few, and get a copy of their own. They export no schema, so the copies never meet.
 */
function shellValibot(): Plugin {
  return {
    name: 'shell-valibot',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^valibot$/ },
      async handler(source, importer) {
        const found = SHELL_PARSERS.test(importer ?? '') && (await this.resolve(source, importer));
        return found ? { ...found, id: `${found.id}?shell` } : undefined;
      },
    },
  };
}

/** Names a lazy chunk after its game, since every game's files are called alike. */
function chunkFileName({ moduleIds }: { moduleIds: string[] }): string {
  const games = new Set(moduleIds.flatMap((id) => /\/src\/games\/([^/]+)\//.exec(id)?.[1] ?? []));
  const [game] = games;
  return `assets/${game && games.size === 1 ? `${game}-` : ''}[name]-[hash].js`;
}

/** These show stored matches, and a device that has any has had time to precache the app. */
const LATE_SCREENS = /(History|Match|Club|Member|Fairness|Backup|Replay)Screen-|\/keep-/;

/** A worker has no document to preload with, and each name in a list is more script to fetch. */
function preloaded(chunk: string, dependencies: string[], { hostId }: { hostId: string }): string[] {
  return hostId.includes('bot-worker') || LATE_SCREENS.test(chunk) ? [] : dependencies;
}

export default defineConfig({
  base: './',
  publicDir: 'static',
  plugins: [
    svelte(),
    builtEquipment(),
    completeCatalogues(LANGUAGES.slice(1)),
    botWorker(),
    shellValibot(),
    localBroker(),
    securityPolicy(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest,
      // The system keeps its own copy of an installed app's icons.
      includeManifestIcons: false,
      workbox: {
        // Everything but config.json, which a deployer may change without building again.
        globPatterns: ['index.html', 'icon.svg', 'icon-192.png', 'assets/**/*'],
        clientsClaim: true,
        // Routes live in the fragment, so any other path under this one belongs to someone else.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  build: {
    outDir: process.env.PARLOUR_DIST ?? 'dist',
    // In kB. The dictionary is one chunk, and loads only with a word game.
    chunkSizeWarningLimit: 1200,
    // The service worker precaches every chunk, so a browser that can't preload loses little.
    modulePreload: { polyfill: false, resolveDependencies: preloaded },
    rolldownOptions: {
      output: { chunkFileNames: chunkFileName },
      // Svelte doesn't declare these free of side effects, so the home screen would carry all that any screen uses.
      treeshake: {
        moduleSideEffects: [{ test: /\/svelte\/src\/internal\/client\/dom\//, sideEffects: false }],
      },
    },
  },
  test: { include: ['src/**/*.test.ts', 'test/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
