import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Join the two actors through films. This chain has two links, and a shorter one would beat it.',
  alt: 'Linda Hamilton was in The Terminator with Arnold Schwarzenegger, who was in Twins with Danny DeVito.',
  labels: { first: 'The Terminator', second: 'Twins' },
  prompts: {
    name: 'Name an actor whose films you know well. The bot names one too, in secret.',
    object:
      'You may object that this actor is too obscure, but it costs a point if that fails. Usually, accept.',
    chain:
      'Go from one actor to the other: a film, a co-star, a film. Fewer films win. Pass if you are stuck.',
    challenge: 'Check the bot’s chain. A challenge is free, and a chain that nobody challenges stands.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
