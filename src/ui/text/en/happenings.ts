/** What a match's list of moves holds besides moves. Each follows a name. */
export const happenings = new Map([
  ['timeout', 'ran out of time'],
  ['leave', 'left the match'],
  ['join', 'joined the match'],
  ['away', 'went away'],
  ['back', 'came back'],
]);
