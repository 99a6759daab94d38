type Members = Record<string, unknown>;

const isPlain = (value: unknown): value is Members =>
  Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);

/**
 * A value equal to `now`, made of the objects of `before` wherever those are equal, so that only what has changed
 * looks new. It goes `depth` levels down, and below that takes only the very same object for equal.
 */
export function keepUnchanged<Value>(before: unknown, now: Value, depth: number): Value {
  if (before === now || depth === 0 || !isPlain(before) || !isPlain(now)) return now;
  if (Array.isArray(before) !== Array.isArray(now)) return now;
  const members = Object.entries(now).map(
    ([name, member]) => [name, keepUnchanged(before[name], member, depth - 1)] as const,
  );
  const same =
    members.length === Object.keys(before).length &&
    members.every(([name, member]) => name in before && before[name] === member);
  if (same) return before as Value;
  return (Array.isArray(now) ? members.map(([, member]) => member) : Object.fromEntries(members)) as Value;
}
