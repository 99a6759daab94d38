import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Je fünf Zeilen, gereimt A, A, B, B, A. Das Publikum wählt den besseren.',
  alt: 'Zwei Limericks mit je drei langen und zwei kurzen gereimten Zeilen. Einer gewinnt mit drei zu zwei, durch eine Stimme und den Hofpoeten, der doppelt zählt.',
  labels: { winner: 'Eine Stimme und der Hofpoet', loser: 'Zwei Stimmen' },
};
