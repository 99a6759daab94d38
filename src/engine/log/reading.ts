import { decode } from '../../crypto/encoding';
import type { Signed } from '../../crypto/schemas';
import type { Schema } from '../game';

/** Makes a reader of signed bodies that parses each only once. Nobody may change a body, or what was read from it. */
export function readingOnce<Value>(schema: Schema<Value>): (signed: Signed) => Value | undefined {
  const read = new WeakMap<Uint8Array, Value | undefined>();
  return ({ body }) => {
    if (!read.has(body)) read.set(body, decode(schema, body));
    return read.get(body);
  };
}
