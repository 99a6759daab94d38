/** The most that every browser's data channel carries in one piece. */
export const MAX_FRAME = 16 * 1024;
export const MAX_MESSAGE = 4 * 1024 * 1024;

// A frame is one of these bytes and then its part of the message.
const MORE = 0;
const LAST = 1;
const GOODBYE = 2;
const MAX_PART = MAX_FRAME - 1;

export type Frame = Uint8Array<ArrayBuffer>;

/** Ends a link. It travels behind the messages, so its receiver knows that it has them all. */
export const goodbyeFrame: Frame = Uint8Array.of(GOODBYE);

export function toFrames(message: Uint8Array): Frame[] {
  if (message.length > MAX_MESSAGE) throw new RangeError(`A message of ${message.length} bytes is too long`);
  const count = Math.max(1, Math.ceil(message.length / MAX_PART));
  return Array.from({ length: count }, (_, index) => {
    const part = message.subarray(index * MAX_PART, (index + 1) * MAX_PART);
    const frame = new Uint8Array(part.length + 1);
    frame[0] = index === count - 1 ? LAST : MORE;
    frame.set(part, 1);
    return frame;
  });
}

/** Puts one link's frames back together. */
export class Assembler {
  #parts: Uint8Array[] = [];

  /** Gives a message once it is whole. After `goodbye` or `malformed` the link is over. */
  take(frame: Uint8Array): Uint8Array | 'partial' | 'goodbye' | 'malformed' {
    const [kind, part] = [frame[0], frame.subarray(1)];
    if (kind === GOODBYE) return 'goodbye';
    // Only the last part may be short, or endless empty frames would get round the cap.
    const fits = kind === MORE ? part.length === MAX_PART : kind === LAST && part.length <= MAX_PART;
    const length = this.#parts.length * MAX_PART + part.length;
    if (!fits || length > MAX_MESSAGE) return 'malformed';
    this.#parts.push(part);
    if (kind === MORE) return 'partial';

    const message = new Uint8Array(length);
    this.#parts.forEach((each, index) => message.set(each, index * MAX_PART));
    this.#parts = [];
    return message;
  }
}
