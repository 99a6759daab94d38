import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Zu dritt bringt die niedrigste Zahl 6 Punkte, abzüglich ihres Abstands zur nächsten.',
  alt: 'Bei den Zahlen 2, 4 und 9 gewinnt die 2 vier Punkte. Bei 1, 11 und 15 verliert die 1 vier.',
  labels: { gain: 'Abstand 2: 6 − 2 = 4', loss: 'Abstand 10: 6 − 10 = −4' },
  prompts: {
    pick: 'Wähl geheim eine deiner eigenen Zahlen. Nur die niedrigste punktet.',
    gap: 'Die niedrigste Zahl brachte 6, abzüglich des Abstands zur nächsten. Nun rücken alle Zahlen eins weiter.',
    first:
      'Du darfst die 1 wählen, die sicher am niedrigsten ist. Gehen beide anderen hoch, kostet sie aber Punkte.',
    last: 'Beide können dich unterbieten. Geh hoch: Tut das noch jemand, zahlt die niedrigste Zahl den Abstand.',
  },
};
