// The script of the worker that checks a long log's signatures, while the page replays it.
import type { Check } from '../../crypto/ahead';
import { verify } from '../../crypto/signing';

let answered = Promise.resolve();

async function answer(checks: Check[]): Promise<void> {
  const passed: boolean[] = [];
  for (const { key, statement, signature } of checks) {
    passed.push(await verify(key, statement, signature).catch(() => false));
  }
  postMessage(passed);
}

// Answers go in the order of their questions, which is how the page matches them up.
onmessage = ({ data }: MessageEvent<Check[]>) => void (answered = answered.then(() => answer(data)));
