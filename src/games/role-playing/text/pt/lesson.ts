import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Você diz o que tenta. O Mestre, e talvez os dados, dizem o que acontece.',
  alt: 'O Mestre diz que a porta está trancada. Você força a fechadura e tira 17 num dado de vinte faces. O Mestre diz que ela se abre rangendo.',
  labels: {
    master: 'Mestre',
    you: 'Você',
    scene: 'A porta está trancada.',
    deed: 'Forço a tranca.',
    outcome: 'Ela se abre, rangendo…',
  },
};
