import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Assembler, goodbyeFrame, MAX_FRAME, MAX_MESSAGE, toFrames } from './frames';

const patterned = (length: number) => Uint8Array.from({ length }, (_, index) => index % 251);

it('carries messages of any length whole and in order, in bounded frames', () => {
  const nearAnEdge = fc
    .tuple(fc.nat(3), fc.nat(4))
    .map(([frames, less]) => Math.max(0, frames * MAX_FRAME - less));
  fc.assert(
    fc.property(fc.array(fc.oneof(nearAnEdge, fc.nat(50_000)), { maxLength: 4 }), (lengths) => {
      const messages = lengths.map(patterned);
      const frames = messages.flatMap(toFrames);
      const assembler = new Assembler();
      const taken = frames.map((frame) => assembler.take(frame)).filter((each) => each !== 'partial');
      expect(frames.every((frame) => frame.length <= MAX_FRAME)).toBe(true);
      expect(taken.map((each) => Buffer.from(each).toString('hex'))).toEqual(
        messages.map((each) => Buffer.from(each).toString('hex')),
      );
    }),
  );
});

it('carries the longest message, and will not send a longer one', () => {
  const assembler = new Assembler();
  const taken = toFrames(new Uint8Array(MAX_MESSAGE)).map((frame) => assembler.take(frame));
  expect(taken.at(-1)).toHaveLength(MAX_MESSAGE);
  expect(() => toFrames(new Uint8Array(MAX_MESSAGE + 1))).toThrow(RangeError);
});

it('refuses a message that never ends as soon as it passes the cap', () => {
  const [more] = toFrames(new Uint8Array(MAX_FRAME));
  const assembler = new Assembler();
  const taken = Array.from({ length: 300 }, () => assembler.take(more));
  expect(taken.indexOf('malformed')).toBe(Math.floor(MAX_MESSAGE / (MAX_FRAME - 1)));
});

it.each([
  ['an empty frame', new Uint8Array()],
  ['an unknown kind', Uint8Array.of(9, 1)],
  ['a short frame that promises more', Uint8Array.of(0, 1)],
  ['an oversized frame', new Uint8Array(MAX_FRAME + 1).fill(1)],
])('refuses %s', (_name, frame) => {
  expect(new Assembler().take(frame)).toBe('malformed');
});

it('knows a goodbye', () => {
  expect(new Assembler().take(goodbyeFrame)).toBe('goodbye');
});
