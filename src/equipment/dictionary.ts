import { official } from 'virtual:equipment/official-words';
import { WordList } from './word-list';

/** For `rules.data`. It changes whenever the words do, since a log would then replay differently. */
export const DICTIONARY_VERSION = 'dictionary-1';

/** The number of letters in the longest word. */
export const LONGEST_WORD = 45;

/** The official dictionary of rule 1250.3, which says what a player may use. Bots take from `common-words.ts`. */
export const dictionary = new WordList(official);
