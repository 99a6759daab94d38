// Model-written. Any couplet fits between the second and last lines of any frame.

export const FRAMES: [string, string, string][] = [
  [
    'My rival, I hear, is a poet,',
    'Though nothing they write seems to show it.',
    "And if there's a chance, they will blow it.",
  ],
  [
    'My rival turned up in a hat',
    'On which, by mistake, they had sat.',
    "And that, I'm afraid, is just that.",
  ],
  ['My rival is awfully bright,', 'Or is, if you turn on the light.', 'But still, they are very polite.'],
  [
    'My rival once tried to bake bread,',
    'Which now is the roof of a shed.',
    'So vote for my verses instead.',
  ],
  ['My rival is fond of a song,', 'And gets every note of it wrong.', 'And somehow we all get along.'],
  [
    'My rival set out for a run,',
    'And stopped, after yards, for a bun.',
    'And thinks that this contest is won.',
  ],
  ['My rival is never on time,', "Which isn't, as yet, quite a crime.", "And can't find an orange a rhyme."],
  ['My rival has taken up chess,', 'And makes every move by a guess.', 'I like them a lot, I confess.'],
];

export const COUPLETS: [string, string][] = [
  ['They get lost on the stairs,', 'They lose quarrels with chairs,'],
  ['They put jam in their tea,', 'They count one, two, then G,'],
  ["They wear socks that don't match,", 'They have yet to play catch,'],
  ['They wave back at the moon,', 'They eat toast with a spoon,'],
  ['They tell jokes to their plants,', 'They take orders from ants,'],
  ['They read maps upside down,', "They're the talk of the town,"],
];
