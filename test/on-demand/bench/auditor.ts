// Bundled by rejoin.browser.ts, to time in a page the audit that the app and `parlour verify` share.
import type { GameKit } from '../../../src/engine/kit';
import { auditExport } from '../../../src/engine/log/export';
import { about } from '../../../src/games/hearts/about';
import { notation } from '../../../src/games/hearts/notation';
import { rules } from '../../../src/games/hearts/rules';

/** An audit needs no bot. The app's loader would bring every game into the bundle. */
const kit = { about, rules, notation } as GameKit;

declare global {
  var timeAudit: (file: string) => Promise<{ status: string; time: number }>;
}

globalThis.timeAudit = async (file) => {
  const began = performance.now();
  const { verdict } = await auditExport(file, async () => kit);
  return { status: verdict.status, time: performance.now() - began };
};
