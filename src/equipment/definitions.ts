import { packed } from 'virtual:equipment/definitions';

/** For `rules.data`. It changes whenever the entries do. */
export const DEFINITIONS_VERSION = 'definitions-1';

export interface Definition {
  word: string;
  meaning: string;
}

/** Obscure words from WordNet, in alphabetical order, each with a short definition that does not echo it. */
export const definitions: readonly Definition[] = packed.split('\n').map((line) => {
  const [word = '', meaning = ''] = line.split('\t');
  return { word, meaning };
});
