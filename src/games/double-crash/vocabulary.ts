import { commonWords, type Vocabulary } from '../../equipment/common-words';
import { WORD_LENGTH } from './crashes';

const lists: Partial<Record<Vocabulary, string[]>> = {};

/** The five-letter words that bots and suggestions use. */
export function fiveLetterWords(vocabulary: Vocabulary): readonly string[] {
  return (lists[vocabulary] ??= commonWords(vocabulary).filter(({ length }) => length === WORD_LENGTH));
}
