import { wellLinkedWords } from '../../equipment/word-links';

const PLENTY_OF_LINKS = 30;

/** Words to begin on: familiar, and leading in many directions. */
export const starters: readonly string[] = wellLinkedWords(PLENTY_OF_LINKS);
