import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption:
    'Verbinde die beiden Stars über Filme. Diese Kette hat zwei Glieder, eine kürzere würde sie schlagen.',
  alt: 'Linda Hamilton spielte in The Terminator mit Arnold Schwarzenegger, und der in Twins mit Danny DeVito.',
  labels: { first: 'The Terminator', second: 'Twins' },
  prompts: {
    name: 'Nenn einen Star, dessen Filme du gut kennst. Auch der Bot nennt geheim einen.',
    object:
      '„Zu unbekannt“ kostet dich einen Punkt, wenn der Einspruch scheitert. Meist ist es eine faire Wahl.',
    chain:
      'Geh von Star zu Star: Film, Co-Star, Film. Weniger Filme gewinnen. Passe, wenn dir nichts einfällt.',
    challenge: 'Prüf die Kette des Bots. Anzweifeln kostet nichts, und was niemand anzweifelt, gilt.',
  },
};
