import { isRecord, type Delta } from '../../engine/reel/delta';

/** As many as MessagePack numbers in one byte. */
const MAX_WORDS = 128;
const MAX_WORD_LENGTH = 40;

const isPlain = (value: unknown): boolean => !Array.isArray(value) && !isRecord(value);

/**
 * Writes deltas in few bytes. The names of members that go one way over a link are spelt once, and numbered after that.
 *
 * | Delta                 | Written as                    |
 * | --------------------- | ----------------------------- |
 * | A new plain value     | The value                     |
 * | Changes to an object  | `[name, delta, …]`            |
 * | Changes to a list     | `[length, index, delta, …]`   |
 * | Any other             | `{ '': delta }`               |
 */
export class Glossary {
  readonly words: string[] = [];
  private readonly numbers = new Map<string, number>();

  /** Learns the names that are new, while there is room. The reader must learn them too before it can `spellOut`. */
  abbreviate(delta: Delta): unknown {
    if (!Array.isArray(delta)) {
      return Object.entries(delta).flatMap(([name, change]) => [
        this.numbers.get(name) ?? this.learn(name) ?? name,
        this.abbreviate(change),
      ]);
    }
    if (delta.length === 1 && isPlain(delta[0])) return delta[0];
    if (delta.length !== 2 || typeof delta[1] === 'number') return { '': delta };
    const changes = Object.entries(delta[1]);
    return [delta[0], ...changes.flatMap(([index, change]) => [Number(index), this.abbreviate(change)])];
  }

  /** Gives what should be a delta. Throws on a name that has not been learned. */
  spellOut(short: unknown): unknown {
    if (!Array.isArray(short)) return isRecord(short) ? short[''] : [short];
    const ofList = short.length % 2 === 1;
    const changes: [string, unknown][] = [];
    for (let place = ofList ? 1 : 0; place < short.length; place += 2) {
      const key: unknown = short[place];
      const name = typeof key === 'number' ? (ofList ? String(key) : this.words[key]) : key;
      if (typeof name !== 'string') throw new RangeError('The name is not in the glossary');
      changes.push([name, this.spellOut(short[place + 1])]);
    }
    return ofList ? [short[0], Object.fromEntries(changes)] : Object.fromEntries(changes);
  }

  /** Gives the word's number, or nothing if it does not fit. */
  learn(word: string): number | undefined {
    if (this.words.length >= MAX_WORDS || word.length > MAX_WORD_LENGTH) return undefined;
    this.numbers.set(word, this.words.length);
    return this.words.push(word) - 1;
  }
}
