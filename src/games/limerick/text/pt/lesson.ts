import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Cinco versos cada, com rimas A, A, B, B, A. A plateia escolhe o melhor.',
  alt: 'Dois limeriques, cada um com três versos longos e dois curtos que rimam. Um vence por três a dois, com um voto comum e o de Poeta de Honra, que vale dois.',
  labels: { winner: 'Um voto e o de Poeta de Honra', loser: 'Dois votos' },
};
