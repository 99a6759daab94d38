import { decode } from '@msgpack/msgpack';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encode } from '../../crypto/encoding';
import type { Signed } from '../../crypto/schemas';
import { entryHash } from '../../engine/log/entries';
import type { Message } from './messages';
import { Shorthand } from './shorthand';

const match = 'ab'.repeat(32);
const signed = (body: unknown): Signed => ({ body: encode(body), signature: new Uint8Array(64) });
const log = (frame: unknown, entries: Signed[] = []): Message => ({
  type: 'log',
  match,
  entries,
  frame: frame === undefined ? undefined : encode(frame),
});

/** Sends each message from one end to the other, checks that it arrives as it was, and gives the sizes. */
function carry(messages: Message[]): number[] {
  const [writer, reader] = [new Shorthand(), new Shorthand()];
  return messages.map((message) => {
    const bytes = writer.write(message);
    expect(reader.read(bytes)?.join()).toBe(encode(message).join());
    return bytes.length;
  });
}

describe('shorthand', () => {
  it('carries any run of frames and entries unchanged', () => {
    const key = fc.constantFrom(
      'a',
      ':',
      ' ',
      '',
      '0',
      'says',
      'claim',
      'previous',
      '__proto__',
      'x'.repeat(50),
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(null, true, 0, 1.5, '', 'a', Uint8Array.of(1), Uint8Array.of(2)),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value'), { maxKeys: 3 }),
      ),
    }));
    const fields = fc.dictionary(key, value, { maxKeys: 3 });
    const entry = fc.oneof(value, fc.record({ previous: value, says: fields })).map(signed);
    const message = fc
      .tuple(fc.option(fields, { nil: undefined }), fc.array(entry, { maxLength: 2 }))
      .map(([frame, entries]) => log(frame, entries));
    fc.assert(
      fc.property(fc.array(message), (messages) => void carry(messages)),
      { seed: 1, numRuns: 60 },
    );
  });

  it('sends a frame whole once on each link, and then only what changes', () => {
    const tale = 'Once upon a time. '.repeat(100);
    const [first, , second] = carry([log({ tale, step: 1 }), log(undefined), log({ tale, step: 2 })]);
    expect(first).toBeGreaterThan(tale.length);
    expect(second).toBeLessThan(20);
    expect(carry([log({ tale, step: 2 })])).toEqual([first]);
  });

  it('leaves out the hash of the entry before', () => {
    const first = signed({ says: { type: 'begin' }, previous: new Uint8Array(32) });
    const next = signed({ says: { type: 'begin' }, previous: entryHash(first) });
    expect(carry([log(undefined, [first]), log(undefined, [next])])[1]).toBeLessThan(32);
  });

  it('takes as many bytes wherever in a hand the card was', () => {
    const hand = ['2C', '5D', 'QS', 'AH'];
    const sizes = hand.map((_, place) => carry([log({ hand }), log({ hand: hand.toSpliced(place, 1) })])[1]);
    expect(new Set(sizes).size).toBe(1);
  });

  it('goes on when the glossary is full, and past a frame too deep to shorten', () => {
    const wordy = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`word${index}`, index]));
    const nested = (depth: number): unknown => (depth === 0 ? 0 : { inner: nested(depth - 1) });
    carry([log(nested(31)), log({}), log(wordy), log({ ...wordy, word299: 0 }), log(nested(2))]);
  });

  it.each([
    ['an unknown type', [9, []]],
    ['an unknown word', [0, [5, 1]]],
    ['a change to something never sent', [0, ['at', [2]]]],
    ['a word that is too long', [0, [], 'x'.repeat(41)]],
    ['an entry with no body', [1, ['entries', { '': [[{}]] }]]],
    ['a frame that is to be kept and not shown', [1, ['entries', { '': [[]] }, 'frame', { '': [{}] }]]],
  ])('refuses %s', (_, note) => {
    expect(new Shorthand().read(encode(note))).toBeUndefined();
  });

  it('leaves the chat whole', () => {
    const chat: Message = { type: 'chat', letters: [] };
    expect(decode(new Shorthand().write(chat))).toEqual(chat);
  });
});
