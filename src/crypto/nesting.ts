export const MAX_NESTING = 32;

/** The bytes that follow a MessagePack type byte from 0xca to 0xd8: the numbers and the fixed extensions. */
const FIXED_SIZES = [4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 2, 3, 5, 9, 17];

/** The types that state their length: how many bytes say it, and how many values each unit stands for. */
const COUNTED = new Map([
  [0xc4, { width: 1, values: 0 }],
  [0xc5, { width: 2, values: 0 }],
  [0xc6, { width: 4, values: 0 }],
  [0xd9, { width: 1, values: 0 }],
  [0xda, { width: 2, values: 0 }],
  [0xdb, { width: 4, values: 0 }],
  [0xdc, { width: 2, values: 1 }],
  [0xdd, { width: 4, values: 1 }],
  [0xde, { width: 2, values: 2 }],
  [0xdf, { width: 4, values: 2 }],
]);

/**
 * Whether bytes hold one whole MessagePack value that is not nested too deeply. The decoder makes room for a
 * list as soon as its length is announced, so without this look ahead a few kilobytes could claim gigabytes.
 */
export function isShallow(bytes: Uint8Array): boolean {
  return skip(bytes, 0, 1, 0) === bytes.length;
}

/** Gives the offset after some values, or `Infinity` if they are cut short or too deep. */
function skip(bytes: Uint8Array, from: number, values: number, depth: number): number {
  let offset = from;
  for (let left = values; left > 0; left--) {
    if (offset >= bytes.length || depth > MAX_NESTING) return Infinity;
    const type = bytes[offset++] ?? 0;
    const counted = COUNTED.get(type);
    if (counted) {
      let length = 0;
      for (let read = 0; read < counted.width; read++) length = length * 256 + (bytes[offset++] ?? 0);
      offset =
        counted.values === 0 ? offset + length : skip(bytes, offset, length * counted.values, depth + 1);
    } else if (type >= 0x80 && type < 0xa0) {
      offset = skip(bytes, offset, (type & 0x0f) * (type < 0x90 ? 2 : 1), depth + 1);
    } else if (type >= 0xa0 && type < 0xc0) {
      offset += type & 0x1f;
    } else if (type >= 0xc7 && type <= 0xd8) {
      // Those before 0xca are extensions of any length, which nothing here uses.
      offset += FIXED_SIZES[type - 0xca] ?? Infinity;
    }
  }
  return offset;
}
