import type * as english from '../en/learning';

export const learningText: typeof english.learningText = {
  firstLook: 'So wird gespielt',
  learnMore: 'Mehr dazu',
  fullRules: 'Alle Regeln',
  credits: 'Quellen und Dank',
  learner: 'Neuling',
  practice: {
    start: 'Übungsrunde spielen',
    about: 'Gegen leichte Bots, mit Coach. Sie zählt nirgends.',
    later:
      'Nach dieser Partie kannst du gegen Bots üben: Öffne die Regeln auf der Startseite oder in der Lobby.',
    stepAway: 'Kurz weg und üben',
    away: {
      local: 'Du verlässt kurz diesen Tisch. Er bleibt erhalten, und nach der Übung kommst du zurück.',
      guest:
        'Du verlässt kurz diesen Tisch, und die anderen müssen vielleicht warten. Nach der Übung kommst du zurück.',
      host: 'Du bist Gastgeber: Solange du weg bist, kann niemand beitreten oder spielen. Nach der Übung kommst du zurück.',
    },
    title: (game) => `Übung: ${game}`,
    uncounted: 'Eine Übung kommt nicht in den Verlauf und zählt nicht im Klub.',
    again: 'Noch einmal üben',
    finish: 'Übung beenden',
    backToTable: 'Zurück zum Tisch',
  },
  coach: {
    name: 'Coach',
    quiet: 'Das ist eine Übung. Im Menü kannst du sie beenden.',
    quietWithHints: 'Das ist eine Übung. Die Glühbirne schlägt einen Zug vor.',
    gotIt: 'Verstanden',
    enough: 'Das waren die Grundlagen!',
    playOn: 'Weiter',
    finish: 'Beenden',
  },
};
