import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Du sagst, was du versuchst. Die Spielleitung und vielleicht die Würfel sagen, was geschieht.',
  alt: 'Die Spielleitung sagt, die Tür sei verschlossen. Du knackst das Schloss und würfelst mit einem Zwanzigseiter eine 17. Die Tür öffnet sich knarrend.',
  labels: {
    master: 'Leitung',
    you: 'Du',
    scene: 'Die Tür ist verschlossen.',
    deed: 'Ich knacke sie.',
    outcome: 'Sie geht knarrend auf …',
  },
};
