// How words and names are set into a sentence, whatever its language.

export const caps = (letters: string): string => letters.toUpperCase();

/** So that a screen reader does not try to pronounce them. */
export const spelled = (letters: string): string => Array.from(caps(letters)).join(' ');

/** Keeps right-to-left words from reordering the sentence around them. */
export const isolated = (words: string): string => `\u2068${words}\u2069`;
