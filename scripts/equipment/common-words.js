import { pack, politeWords, WORD_PACKAGES } from './word-lists.js';

/** @type {import('../equipment-plugin.js').Recipe} */
export const recipe = {
  packages: WORD_PACKAGES,
  build: () => ({ everyday: pack(politeWords(20)), common: pack(politeWords(35)) }),
};
