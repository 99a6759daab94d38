// Bundled by rejoin.browser.ts, to time in a page the audit that the app and `parlour verify` share.
import { setChecker } from '../../../src/crypto/ahead';
import type { GameKit } from '../../../src/engine/kit';
import { auditExport } from '../../../src/engine/log/export';
import { about } from '../../../src/games/hearts/about';
import { notation } from '../../../src/games/hearts/notation';
import { rules } from '../../../src/games/hearts/rules';
import { workerChecker } from '../../../src/ui/table/worker-checker';

/** An audit needs no bot. The app's loader would bring every game into the bundle. */
const kit = { about, rules, notation } as GameKit;

declare global {
  /** `worker` is the address of the script that checks signatures. Without it the page checks them itself. */
  var timeAudit: (file: string, worker?: string) => Promise<{ status: string; time: number }>;
}

globalThis.timeAudit = async (file, worker) => {
  if (worker) setChecker(workerChecker(() => new Worker(worker, { type: 'module' })));
  const began = performance.now();
  const { verdict } = await auditExport(file, async () => kit);
  return { status: verdict.status, time: performance.now() - began };
};
