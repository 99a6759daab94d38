// Lets another thread check signatures before they are asked about, while this one gets on with a long log.
import type { Statement } from './signing';

export interface Check {
  key: string;
  statement: Statement;
  signature: Uint8Array;
}

/** Says of each check whether it passed. It never rejects: one that can't tell gives an empty list. */
export type Checker = (checks: Check[]) => Promise<boolean[]>;

let checker: Checker | undefined;
const begun = new WeakMap<Uint8Array, { check: Check; answers: Promise<boolean[]>; place: number }>();

export function setChecker(chosen: Checker | undefined): void {
  checker = chosen;
}

/** Does nothing without a checker. Nobody may change the bytes in a check afterwards. */
export function checkAhead(foresee: () => Check[]): void {
  if (!checker) return;
  const checks = foresee();
  const answers = checker(checks);
  checks.forEach((check, place) => begun.set(check.signature, { check, answers, place }));
}

/** True only if this very check was made ahead, and passed. Anything else is still to be checked. */
export async function wasFoundGenuine({ key, statement, signature }: Check): Promise<boolean> {
  const early = begun.get(signature);
  if (!early) return false;
  begun.delete(signature);
  const { check, answers, place } = early;
  const same =
    check.key === key &&
    check.statement.length === statement.length &&
    check.statement.every((part, index) => part === statement[index]);
  return same && (await answers)[place] === true;
}
