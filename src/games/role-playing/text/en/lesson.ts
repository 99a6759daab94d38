import type { Lesson } from '../../../../engine/lesson';

export const lesson = {
  caption: 'You say what you try. The Game Master, and perhaps the dice, say what happens.',
  alt: 'The Game Master says that the door is locked. You pick the lock and roll 17 on a twenty-sided die. The Game Master says that it creaks open.',
  labels: {
    master: 'Game Master',
    you: 'You',
    scene: 'The door is locked.',
    deed: 'I pick the lock.',
    outcome: 'It creaks open…',
  },
} satisfies Lesson;
