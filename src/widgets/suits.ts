import type { Suit } from '../equipment/cards';

/** Outlines in a box of 100 by 100. Font glyphs would vary by device, and turn into emoji on some. */
export const SUIT_PATHS: Record<Suit, string> = {
  C: 'M50 3a22 22 0 0 0-17.5 35.3A22 22 0 1 0 45.5 69C45 82 41 91 32 97h36c-9-6-13-15-13.5-28a22 22 0 1 0 13-30.7A22 22 0 0 0 50 3Z',
  D: 'M50 1Q67 28 90 50 67 72 50 99 33 72 10 50 33 28 50 1Z',
  S: 'M50 1C39 22 6 37 6 61c0 13 9 21 20 21 8 0 15-4 19.5-10C45 84 41 92 33 98h34c-8-6-12-14-12.5-26C59 78 66 82 74 82c11 0 20-8 20-21C94 37 61 22 50 1Z',
  H: 'M50 96C39 75 4 58 4 31 4 16 15 6 28 6c10 0 18 6 22 16C54 12 62 6 72 6c13 0 24 10 24 25 0 27-35 44-46 65Z',
};

export const SUIT_COLOURS: Record<Suit, string> = {
  C: 'var(--suit-clubs)',
  D: 'var(--suit-diamonds)',
  S: 'var(--suit-spades)',
  H: 'var(--suit-hearts)',
};
