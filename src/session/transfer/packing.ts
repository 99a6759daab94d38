import * as v from 'valibot';
import { toBase64 } from '../../crypto/bytes';
import { decode, encode } from '../../crypto/encoding';
import { gunzipBytes, gzip } from '../../crypto/gzip';
import type { Schema } from '../../engine/game';
import { base64Schema } from '../../engine/log/export';
import { MOST_MATCH_BYTES } from '../../engine/log/file';

/** MessagePack, gzipped, in base 64: bytes and every script come through any editor as plain ASCII. */
export async function pack(value: unknown): Promise<string> {
  return toBase64(await gzip([encode(value).slice()]));
}

/** Gives nothing for what was not packed, unpacks into too much, or does not fit the schema. */
export async function unpack<Value>(schema: Schema<Value>, packed: unknown): Promise<Value | undefined> {
  try {
    return decode(schema, await gunzipBytes(v.parse(base64Schema, packed), MOST_MATCH_BYTES));
  } catch {
    return undefined;
  }
}
