import { at } from '../engine/lists';

const ZERO = '0'.charCodeAt(0);
const FIRST_LETTER = 'a'.charCodeAt(0);
/** About 4,000 words, which a slow phone unpacks well within a frame. */
const BLOCKS_AT_A_TIME = 32;

function unpack(block: string): string[] {
  const words: string[] = [];
  let stem = '';
  let start = 0;
  for (let place = 0; place < block.length; place++) {
    const code = block.charCodeAt(place);
    if (code >= FIRST_LETTER) continue;
    const word = stem + block.slice(start, place);
    words.push(word);
    stem = word.slice(0, word.length - (code - ZERO));
    start = place + 1;
  }
  words.push(stem + block.slice(start));
  return words;
}

/**
 * Sorted words of the letters a to z, kept packed. Spaces part the blocks. A block's first word is whole, and each
 * later one says how many letters to drop from the last, as a character counted from `0`, and what to add:
 * `cat0s2ve` is cat, cats, cave.
 */
export class WordList {
  private readonly blocks: string[];

  constructor(packed: string) {
    this.blocks = packed.split(' ');
  }

  /** Unpacks one block. It takes the word as the list spells it, so tidy what was typed first. */
  has(word: string): boolean {
    let [low, high] = [0, this.blocks.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      const first = /^[a-z]*/.exec(at(this.blocks, middle))?.[0] ?? '';
      if (first <= word) low = middle;
      else high = middle - 1;
    }
    return unpack(at(this.blocks, low)).includes(word);
  }

  /** Unpacks everything at once, which suits only a short list. */
  all(): string[] {
    return this.blocks.flatMap(unpack);
  }

  /** The words that fit, a few blocks at a time. `pause` is awaited in between, to let the screen draw. */
  async search(fits: (word: string) => boolean, pause: () => Promise<void>): Promise<string[]> {
    const found: string[] = [];
    for (let start = 0; start < this.blocks.length; start += BLOCKS_AT_A_TIME) {
      await pause();
      const blocks = this.blocks.slice(start, start + BLOCKS_AT_A_TIME);
      for (const block of blocks) found.push(...unpack(block).filter(fits));
    }
    return found;
  }
}
