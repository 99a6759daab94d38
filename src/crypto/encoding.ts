import { Decoder, Encoder } from '@msgpack/msgpack';
import * as v from 'valibot';
import { isShallow } from './nesting';

// Sorted keys make equal values encode alike, which the audit needs when it compares views.
const encoder = new Encoder({ sortKeys: true, ignoreUndefined: true });
const decoder = new Decoder();

export function encode(value: unknown): Uint8Array {
  return encoder.encode(value);
}

/** Saves a copy, for a caller that is done with the bytes before anything else is encoded. */
export function encodeBriefly(value: unknown): Uint8Array<ArrayBuffer> {
  return encoder.encodeSharedRef(value);
}

/** Gives nothing for bytes that are not MessagePack or do not fit the schema. */
export function decode<Value>(schema: v.GenericSchema<unknown, Value>, bytes: Uint8Array): Value | undefined {
  if (!isShallow(bytes)) return undefined;
  try {
    const parsed = v.safeParse(schema, decoder.decode(bytes), { abortEarly: true });
    return parsed.success ? parsed.output : undefined;
  } catch {
    return undefined;
  }
}
