import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Match the top card’s suit or rank. A jack goes on anything but a jack.',
  alt: 'The ten of hearts is on top. The king of hearts fits by suit, the ten of spades by rank, and the jack of clubs as a jack.',
  labels: { top: 'Top card', suit: 'Same suit', rank: 'Same rank', jack: 'Jack: wish' },
  prompts: {
    penalty: 'A seven! Draw the penalty, or play a seven of your own to pass it on with two more.',
    wish: 'Your jack wishes for the next suit. Pick the one that you hold most of.',
    drawn: 'If the card you drew fits, you may play it now. Otherwise pass.',
    wished: 'A jack has wished for a suit. The next card must be of that suit, and not a jack.',
    draw: 'None of your cards fits, so draw one.',
    match: 'Play a card with the top card’s suit or rank. If one fits, you must play.',
    special:
      'You can play a special card: a seven deals two, an eight skips, a nine reverses, a jack wishes.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
