import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'The highest card of the suit led takes the trick, and every point in it.',
  alt: 'A trick of four cards. The nine of clubs is led, and the king of clubs takes it. The queen of spades and the ace of hearts in it give the taker 14 points.',
  labels: { led: 'Led', takes: 'Takes it', queen: '13 points', heart: '1 point' },
  prompts: {
    pass: 'Points are bad here. Pick three cards to give away: high spades and hearts are the risky ones.',
    open: 'You hold the two of clubs, so you lead it. Tap it, then confirm.',
    queen:
      'The queen of spades is in this trick: 13 points! Stay under the top card of the suit led if you can.',
    discard:
      'You have none of the suit led, so you can’t take this trick. Shed the queen of spades or a high heart.',
    follow: 'You must follow the suit that was led. Its highest card takes the trick, so a low one is safe.',
    lead: 'You took the trick, so you lead. A heart can’t be led until one has been played.',
    broken: 'A heart has been played, so hearts may now be led. A low one makes someone else take it.',
    points: 'You have taken points. Avoid more, unless you can take all 26: then the others get them.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
