import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Work your cards into the tale. Mention a rival’s card, and they can take over.',
  alt: 'A passage says that under the bridge slept a dragon. The teller plays the card dragon, and a rival who holds the card bridge can interrupt.',
  labels: {
    opening: 'Under the old',
    bridge: 'bridge',
    middle: 'there slept a',
    dragon: 'dragon',
    interrupt: 'A rival’s card: they interrupt',
    played: 'Your card: played',
  },
  prompts: {
    lastOrders:
      'A rival is about to win. Interrupt if their passage mentions a card of yours, or let the win stand.',
    tell: 'Pick a card, and write a few lines in which it turns up. This bot Barkeep just looks for its words.',
    again: 'Your passage stood, so you go again. Empty your hand, with no Loose End left, to win.',
    interrupt:
      'Take care what else you mention: a rival who holds that card can interrupt. So can you, on their turn.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
