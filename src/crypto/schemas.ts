import * as v from 'valibot';

/** Copies, because a decoded array is a window on its whole message, and IndexedDB would store all of that. */
export const bytesSchema: v.GenericSchema<unknown, Uint8Array> = v.pipe(
  v.instance(Uint8Array),
  v.transform((bytes): Uint8Array => new Uint8Array(bytes)),
);

export function bytesOfLength(length: number): v.GenericSchema<unknown, Uint8Array> {
  return v.pipe(
    bytesSchema,
    v.check((bytes) => bytes.length === length),
  );
}

export const hashSchema = bytesOfLength(32);
export const signatureSchema = bytesOfLength(64);
/** A public key or a hash, in hex. */
export const keySchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Bytes and a signature over exactly those bytes. */
export const signedSchema = v.object({ body: bytesSchema, signature: signatureSchema });
export type Signed = v.InferOutput<typeof signedSchema>;
