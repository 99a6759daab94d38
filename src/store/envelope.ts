import * as v from 'valibot';

/** Raised when stored values change shape. The schema then becomes a variant that upgrades the older format. */
const FORMAT = 1;

const envelopeSchema = v.object({ format: v.literal(FORMAT), value: v.unknown() });

export type Envelope = v.InferOutput<typeof envelopeSchema>;

/** Copies the value, so that what is stored is what it was at this moment. */
export function wrap(value: unknown): Envelope {
  return { format: FORMAT, value: structuredClone(value) };
}

/** Gives `undefined` for no record, and `null` for one that is damaged or from a newer version of the app. */
export function unwrap(record: unknown): unknown {
  if (record === undefined) return undefined;
  const parsed = v.safeParse(envelopeSchema, record);
  return parsed.success ? parsed.output.value : null;
}
