import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Lose the last empty square beside any group of yours, and you are out of the game.',
  alt: 'A has rivals on three sides and one empty square below. C plays there, and A turns into an @.',
  labels: { last: 'A’s last liberty', out: 'Filled: A is out' },
  prompts: {
    place: 'Choose a square in secret. Empty squares beside your letter keep it alive, so avoid corners.',
    danger: 'A group of yours is down to one liberty. If that fills and it gains no other, you are out.',
    capture: 'A rival’s group has one liberty left, at the cross. Fill it to put them out.',
    doomed: 'A player lost a group, and all their letters became @. The last one left wins.',
    collision: 'Two chose the same square, so it became an @. It gives no liberty, but can be played on.',
    group: 'Letters that touch side to side share their liberties. Every separate group has to stay alive.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
