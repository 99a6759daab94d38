export const MAX_NESTING = 32;

/** The bytes that follow a MessagePack type byte from 0xca to 0xd8: the numbers and the fixed extensions. */
const FIXED_SIZES = [4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 2, 3, 5, 9, 17];

/** The types that state their length: how many bytes say it, and how many values each unit stands for. */
const COUNTED: Record<number, [width: number, values: number] | undefined> = {
  0xc4: [1, 0],
  0xc5: [2, 0],
  0xc6: [4, 0],
  0xd9: [1, 0],
  0xda: [2, 0],
  0xdb: [4, 0],
  0xdc: [2, 1],
  0xdd: [4, 1],
  0xde: [2, 2],
  0xdf: [4, 2],
};

/**
 * Whether bytes hold one whole MessagePack value that is not nested too deeply. The decoder makes room for a
 * list as soon as its length is announced, so without this look ahead a few kilobytes could claim gigabytes.
 */
export function isShallow(bytes: Uint8Array): boolean {
  let offset = 0;

  function skip(values: number, depth: number): boolean {
    for (let left = values; left > 0; left--) {
      const type = bytes[offset++];
      if (type === undefined || depth > MAX_NESTING) return false;
      if (!skip(innerValues(type), depth + 1)) return false;
    }
    return true;
  }

  /** Moves past a value's own bytes, and gives the number of values inside it. */
  function innerValues(type: number): number {
    if (type >= 0x80 && type < 0xa0) return (type & 0x0f) * (type < 0x90 ? 2 : 1);
    if (type >= 0xa0 && type < 0xc0) offset += type & 0x1f;
    offset += FIXED_SIZES[type - 0xca] ?? 0;
    // Extensions of any length, which nothing here uses.
    if (type >= 0xc7 && type <= 0xc9) offset = Infinity;
    const [width, values] = COUNTED[type] ?? [0, 0];
    let length = 0;
    for (let read = 0; read < width; read++) length = length * 256 + (bytes[offset++] ?? 0);
    if (values === 0) offset += length;
    return length * values;
  }

  return skip(1, 0) && offset === bytes.length;
}
