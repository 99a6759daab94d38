import { officialWords, pack, WORD_PACKAGES } from './word-lists.js';

/** @type {import('../equipment-plugin.js').Recipe} */
export const recipe = {
  packages: WORD_PACKAGES,
  build: () => ({ official: pack(officialWords()) }),
};
