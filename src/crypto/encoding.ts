import { Decoder, Encoder } from '@msgpack/msgpack';
import * as v from 'valibot';

// Sorted keys make equal values encode alike, which the audit needs when it compares views.
const encoder = new Encoder({ sortKeys: true, ignoreUndefined: true });
// Lengths are announced before their contents, so without a bound a few bytes could claim gigabytes.
const decoder = new Decoder({ maxArrayLength: 65_536, maxMapLength: 65_536 });

export function encode(value: unknown): Uint8Array {
  return encoder.encode(value);
}

/** Gives nothing for bytes that are not MessagePack or do not fit the schema. */
export function decode<Value>(schema: v.GenericSchema<unknown, Value>, bytes: Uint8Array): Value | undefined {
  try {
    const parsed = v.safeParse(schema, decoder.decode(bytes), { abortEarly: true });
    return parsed.success ? parsed.output : undefined;
  } catch {
    return undefined;
  }
}
