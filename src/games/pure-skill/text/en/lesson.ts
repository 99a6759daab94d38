import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'The highest secret bid takes the spade. Every card that was bid is gone for good.',
  alt: 'The prize is the ten of spades. The bids are a four, a nine and a queen, and the queen wins 10 points.',
  labels: { prize: 'Prize', highest: 'Highest bid' },
  prompts: {
    bid: 'The spade is the prize, worth its number. Bid one card for it in secret: ace is 1, king 13.',
    tie: 'The highest bids tied, so nobody took that prize.',
    spent: 'Your bid is spent, whether it won or not. Try to win narrowly, and to lose cheaply.',
    big: 'A big prize. Bid high, or let the others tie for it while you throw a low card.',
    small: 'This prize is worth little. It is a good place to lose a low card.',
    count: 'Check which cards the others have left. A card above all of theirs is sure to win.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
