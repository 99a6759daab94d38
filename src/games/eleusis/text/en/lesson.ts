import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Right cards join the line, and wrong ones go beneath it. Can you see the rule?',
  alt: 'Under the secret rule that red and black take turns, the line runs red 3, black 8, red king, black 5, red 2. A black 4 lies wrong under the 8, and a red 9 under the king.',
  labels: { rule: 'Secret: red and black take turns' },
  prompts: {
    review: 'The rule is out. Compare it with the line, and accept the round unless Deus judged wrongly.',
    calling: 'As Prophet, you judge each play before Deus does. One bad call overthrows you.',
    first: 'Deus has a secret rule for which card may come next. Try any one card, as an experiment.',
    sudden: 'Sudden death: from now on, a mistake expels you from the round.',
    wrong: 'Your card was wrong, and cost you new ones. It is evidence too: look at colour, suit and number.',
    right:
      'That was right! Once you have a theory, play up to four cards at once. One wrong card spoils them all.',
    noPlay:
      'Sure that none of your cards fits? Call No Play. If so, your hand shrinks by four; if not, draw five.',
    prophet:
      'If you know the rule, declare yourself Prophet with your play, and score by judging the others.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
