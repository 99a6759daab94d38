export const learningText = {
  firstLook: 'How to play',
  learnMore: 'Learn more',
  fullRules: 'The full rules',
  credits: 'Credits',
  /** The name of someone who practises before giving one. */
  learner: 'Rookie',
  practice: {
    start: 'Try a practice round',
    about: 'Against easy bots, with a coach. It counts for nothing.',
    later: 'To practise against bots after this match, open these rules from Home or the lobby.',
    stepAway: 'Step away and practise',
    away: {
      local: 'You will step away from this table. It is kept, and finishing the practice brings you back.',
      guest:
        'You will step away from this table, and the others may have to wait. Finishing the practice brings you back.',
      host: 'You are the host: nobody can join or play until you are back. Finishing the practice brings you back.',
    },
    title: (game: string): string => `Practice: ${game}`,
    uncounted: 'A practice is not kept in History, and counts for nothing in the club.',
    again: 'Practise again',
    finish: 'Finish the practice',
    backToTable: 'Back to your table',
  },
  coach: {
    name: 'Coach',
    quiet: 'This is a practice. You can finish it from the menu.',
    quietWithHints: 'This is a practice. The bulb suggests a move.',
    gotIt: 'Got it',
    enough: 'Those are the basics!',
    playOn: 'Play on',
    finish: 'Finish',
  },
};
