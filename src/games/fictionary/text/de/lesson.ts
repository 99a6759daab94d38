import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Finde die echte Definition, und leg die anderen mit deiner herein.',
  alt: 'Das englische Wort snath hat drei Definitionen. Die echte, der Stiel einer Sense, bringt 2 Punkte, wenn du sie wählst. Dein Bluff, plötzlicher Frost, bringt 1 Punkt pro Stimme.',
  labels: {
    other: 'ein junger Otter',
    truth: 'der Stiel einer Sense',
    bluff: 'plötzlicher Frost',
    rival: 'Fremder Bluff',
    found: 'Die echte',
    fooled: 'Dein Bluff, pro Stimme',
  },
  prompts: {
    bluff:
      'Erfinde eine Definition wie aus dem Wörterbuch, hier am besten auf Englisch. Jede Stimme bringt 1 Punkt.',
    vote: 'Eine davon ist echt und bringt 2 Punkte. Die Bots haben ihre von anderen Wörtern geborgt.',
    word: 'Jetzt bist du das Superhirn. Wähl ein unbekanntes Wort: Findet niemand die Wahrheit, bekommst du 2.',
    list: 'Markiere Antworten, die wirklich stimmen oder dasselbe sagen. Dann misch und zeig die Liste.',
  },
};
