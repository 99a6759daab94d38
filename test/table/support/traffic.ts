import { decode } from '@msgpack/msgpack';

const SALT_LENGTH = 16;

/** Every plain value in some bytes, with nested messages and salted openings unpacked. */
export function* valuesIn(value: unknown): Generator<unknown> {
  if (value instanceof Uint8Array) {
    for (const offset of [0, SALT_LENGTH]) {
      let inner;
      try {
        inner = decode(value.subarray(offset));
      } catch {
        continue;
      }
      yield* valuesIn(inner);
    }
  } else if (typeof value === 'object' && value !== null) {
    for (const part of Object.values(value)) yield* valuesIn(part);
  } else {
    yield value;
  }
}

export const CARD = /^(10|[2-9AJQK])[CDHS]$/;

export function cardsIn(value: unknown) {
  return new Set([...valuesIn(value)].filter((found) => typeof found === 'string' && CARD.test(found)));
}

/** Whether some bytes occur anywhere in a packet or a stored record. */
export function holdsBytes(value: unknown, secret: Uint8Array): boolean {
  if (value instanceof Uint8Array) return Buffer.from(value).includes(Buffer.from(secret));
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.values(value).some((part) => holdsBytes(part, secret))
  );
}
