export const HAND_SIZE = 7;
export const NAPS_ALLOWED = 3;
export const MOST_CARDS = 1000;
/** In characters. */
export const CARD_LENGTH = 40;
export const PASSAGE_LENGTH = 40_000;

/** In bytes. The tale travels in every view, and one message holds the views of all of a device's seats. */
export const TALE_SIZE = 120_000;
/** Stands for what is kept beside a passage's text, so that many short ones fill the tale too. */
const OVERHEAD = 150;

export const sizeOf = (passage: string): number => new TextEncoder().encode(passage).length + OVERHEAD;
