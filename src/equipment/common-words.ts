// Words for bots and suggestions: all in the official dictionary, well known, and with the offensive left out.
// Rules must not consult them, since they are no part of the dictionary's version.
import { common, everyday } from 'virtual:equipment/common-words';
import { WordList } from './word-list';

/** `everyday` is some 10,000 words that everyone uses, and `common` some 40,000 that most know, those among them. */
export type Vocabulary = 'everyday' | 'common';

const PACKED: Record<Vocabulary, string> = { everyday, common };
const unpacked: Partial<Record<Vocabulary, string[]>> = {};

/** In alphabetical order. */
export function commonWords(vocabulary: Vocabulary = 'common'): readonly string[] {
  return (unpacked[vocabulary] ??= new WordList(PACKED[vocabulary]).all());
}
