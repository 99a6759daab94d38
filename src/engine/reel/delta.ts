import { sameBytes } from '../../crypto/bytes';

/**
 * How one value of JSON or MessagePack differs from another: `[value]` replaces it, `[]` removes a member,
 * `[length, changes]` edits a list by index, `[length, index]` cuts one member out of it, and `changes` alone edits an
 * object by key.
 */
export type Delta = [] | [unknown] | [number, Changes | number] | Changes;
interface Changes {
  [key: string]: Delta;
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Uint8Array);
const member = (record: Record<string, unknown>, key: string): unknown =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** Where one plain member was taken out of a list that is otherwise the same. */
function cutIn(before: unknown[], after: unknown[]): number | undefined {
  if (before.length !== after.length + 1) return undefined;
  const place = before.findIndex((one, index) => one !== after[index]);
  return place >= 0 && after.every((one, index) => index < place || one === before[index + 1])
    ? place
    : undefined;
}

/** With `cuts`, a delta's size does not tell where in a hand a card was. A reel has none, as its format came first. */
interface Manner {
  cuts?: boolean;
}

/** Gives nothing for equal values. What the two share is not looked into, so a long frozen story costs nothing. */
export function diff(before: unknown, after: unknown, manner: Manner = {}): Delta | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (before instanceof Uint8Array && after instanceof Uint8Array && sameBytes(before, after))
    return undefined;
  const changes: [string | number, Delta][] = [];
  if (isList(before) && isList(after)) {
    const cut = manner.cuts ? cutIn(before, after) : undefined;
    if (cut !== undefined) return [after.length, cut];
    for (let index = 0; index < after.length; index++) {
      const change = diff(before[index], after[index], manner);
      if (change) changes.push([index, change]);
    }
    const same = changes.length === 0 && before.length === after.length;
    return same ? undefined : [after.length, Object.fromEntries(changes)];
  }
  if (!isRecord(before) || !isRecord(after)) return [after];
  for (const key of Object.keys(after)) {
    const change = diff(member(before, key), after[key], manner);
    if (change) changes.push([key, change]);
  }
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) changes.push([key, []]);
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** How many more members may be copied. A few bytes of a forged delta could otherwise ask for gigabytes. */
export interface Allowance {
  members: number;
}

function spend(allowance: Allowance, members: number): void {
  allowance.members -= members;
  if (allowance.members < 0) throw new RangeError('The deltas unfold into too much');
}

function patchList(before: unknown, length: unknown, changes: unknown, allowance: Allowance): unknown[] {
  if (isList(before) && typeof changes === 'number') {
    return patchList(
      before.filter((_, index) => index !== changes),
      length,
      {},
      allowance,
    );
  }
  if (!isList(before) || typeof length !== 'number' || !isRecord(changes)) {
    throw new RangeError('The delta does not fit a list');
  }
  const after = before.slice(0, length);
  spend(allowance, after.length);
  // Whole numbers come out of an object in ascending order, so the list grows with no gaps.
  for (const [key, change] of Object.entries(changes)) {
    if (!/^\d+$/.test(key) || Number(key) > after.length) throw new RangeError('The delta leaves a gap');
    after[Number(key)] = patch(before[Number(key)], change, allowance);
  }
  if (after.length !== length) throw new RangeError('The delta does not fill its list');
  return after;
}

/** Leaves `before` as it is, and shares all that is unchanged with it. Throws on a delta that does not fit. */
export function patch(before: unknown, delta: unknown, allowance: Allowance): unknown {
  if (isList(delta)) return delta.length < 2 ? delta[0] : patchList(before, delta[0], delta[1], allowance);
  if (!isRecord(delta) || !isRecord(before)) throw new RangeError('The delta does not fit an object');
  const after = new Map(Object.entries(before));
  spend(allowance, after.size);
  for (const [key, change] of Object.entries(delta)) {
    const value = patch(after.get(key), change, allowance);
    if (value === undefined) after.delete(key);
    else after.set(key, value);
  }
  return Object.fromEntries(after);
}
