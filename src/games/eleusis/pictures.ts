import type { Colour, SUITS } from './cards';

/** Filled outlines in a box of 100 by 100. The two suits of each colour differ as much as they can. */
export const EIGHT_SUITS: Record<(typeof SUITS.eleusis)[number], string> = {
  // A wand, slanting, with a spark at its tip.
  '!': 'M2 86 50 38l13 13-48 48ZM74 0q3 23 26 26-23 3-26 26-3-23-26-26 23-3 26-26ZM28 8q2 11 12 12-10 2-12 12-2-10-12-12 10-1 12-12Z',
  // A strudel's spiral, as half circles out and back.
  '@': 'M98 54A48 48 0 0 0 2 54a40 40 0 0 0 80 0 29 29 0 0 0-58 0 18 18 0 0 0 36 0H46a4 4 0 0 1-8 0 15 15 0 0 1 30 0 26 26 0 0 1-52 0 34 34 0 0 1 68 0Z',
  // A pound weight with its ring.
  '#': 'M50 2a20 20 0 0 0-16 32H22L4 96h92L78 34H66A20 20 0 0 0 50 2Zm0 11a9 9 0 1 1 0 18 9 9 0 0 1 0-18Z',
  // A coin with a square hole.
  $: 'M50 3a47 47 0 1 0 0 94 47 47 0 0 0 0-94ZM34 34h32v32H34Z',
  // A mace: a spiked ball on a handle.
  '%': 'M50 0l8 15 17-5-4 17 17 9-17 9 4 17-18-5v31h6v12H37V88h6V57l-18 5 4-17-17-9 17-9-4-17 17 5Z',
  // A barbed spearhead.
  '^': 'M50 0 92 72 58 56v44H42V56L8 72Z',
  // A horned head.
  '&': 'M8 2q4 22 24 25 18-7 36 0Q88 24 92 2q10 28-8 44 2 32-34 53Q14 78 16 46-2 30 8 2Zm19 46q2 16 18 14Zm46 0L55 62q16 2 18-14Z',
  '*': 'M50 2l13 33 36 2-28 23 9 35-30-20-30 20 9-35L1 37l36-2Z',
};

/** Rules speak of red and black, so the four-colour setting must not repaint these. */
export const INKS: Record<Colour, string> = {
  red: 'var(--suit-hearts)',
  black: 'var(--suit-spades)',
  blue: 'var(--suit-blue)',
  green: 'var(--suit-green)',
};
