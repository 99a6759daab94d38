#!/usr/bin/env node
import { existsSync } from 'node:fs';

// An installed package comes built, and has neither sources nor the scripts that build them.
if (existsSync(new URL('../src', import.meta.url))) {
  const { prepareCommand } = await import('../scripts/prepare.js');
  await prepareCommand(process.argv.slice(2));
}

await import(new URL('../build/cli/main.js', import.meta.url).href);
