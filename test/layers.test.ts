import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, it } from 'vitest';

// These files do not exist, so there are no types to check them with.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function objections(file: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  return messages.filter(({ ruleId }) => !ruleId || /layers|no-restricted/.test(ruleId));
}

it.each([
  ['engine/a.ts', "import '../session/ports';"],
  ['engine/log/a.ts', "export * from '../../games/load';"],
  ['engine/a.ts', 'Math.random();'],
  ['engine/a.ts', 'Date.now();'],
  ['engine/a.ts', 'document.title;'],
  ['engine/a.ts', "import 'tweetnacl';"],
  ['session/a.ts', "await import('../games/load');"],
  ['session/a.ts', 'setTimeout(f, 1);'],
  ['net/a.ts', "import { formatCode } from '../session/invite';"],
  ['store/a.ts', "import 'peerjs';"],
  ['games/go/rules.ts', "import '../../widgets/board';"],
  ['games/go/Board.svelte', "<script>import '../../session/state';</script>"],
  ['widgets/a.ts', "import '../games/shelf';"],
  ['ui/a.ts', "import 'idb-keyval';"],
  ['ui/a.ts', 'crypto.randomUUID();'],
  ['ui/a.ts', "import './text/en/home';"],
  ['games/go/text/de/index.ts', "export * from '../en';"],
  ['cli/a.ts', "import '../ui/App.svelte';"],
])('%s may not say %s', async (file, code) => {
  expect(await objections(file, code)).toMatchObject([{ ruleId: expect.any(String) }]);
});

it.each([
  ['engine/log/a.ts', "import '../../crypto/hash';"],
  ['net/a.ts', "import type { Link } from '../session/ports';"],
  ['games/go/Board.svelte', "<script>import '../../widgets/board';</script>"],
  ['games/go/text/en/index.ts', "import '../../../../widgets/text/en/cards';"],
  ['games/go/rules.test.ts', "import '../../session/state';"],
  ['main.ts', "import './widgets/tokens.css';"],
])('%s may say %s', async (file, code) => {
  expect(await objections(file, code)).toEqual([]);
});
