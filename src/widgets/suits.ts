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

/** Acorns stand for clubs, bells for diamonds and leaves for spades. */
export const GERMAN_PATHS: Record<Suit, string> = {
  C: 'M50 1c3 5 4 7 8 9 12 6 17 21 17 40H25c0-19 5-34 17-40 4-2 5-4 8-9ZM16 55h68c0 17-13 27-29 29l3 15H42l3-15C29 82 16 72 16 55Z',
  D: 'M50 1a9 9 0 1 1 0 18 9 9 0 0 1 0-18ZM12 48a39 39 0 0 1 76 0ZM8 52h84v10H8ZM12 66h76A39 39 0 0 1 53 97V85a6.5 6.5 0 1 0-6 0v12A39 39 0 0 1 12 66Z',
  S: 'M50 1C40 19 8 29 8 57c0 18 16 27 38 21 0 9 3 16 9 21l6-5c-5-4-7-9-7-16 22 6 38-3 38-21C92 29 60 19 50 1Zm2 23v18l12-8 2 3-14 11v14l21-11 2 4-23 13v6h-4v-6L25 55l2-4 21 11V48L34 37l2-3 12 8V24Z',
  H: SUIT_PATHS.H,
};

export const GERMAN_COLOURS: Record<Suit, string> = {
  C: 'var(--suit-acorns)',
  D: 'var(--suit-bells)',
  S: 'var(--suit-leaves)',
  H: 'var(--suit-hearts)',
};
