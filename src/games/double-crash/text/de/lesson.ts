import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption: 'Du erfährst nur, wie viele Buchstaben genau an der richtigen Stelle stehen.',
  alt: 'Das Zielwort ist SPEED. ERASE hat 0 Treffer, SEEDS hat 2 und STEEP hat 3.',
  labels: { target: 'Das geheime Zielwort' },
  prompts: {
    target: 'Wähl ein englisches Wort mit fünf Buchstaben, das der Bot finden muss.',
    salvo:
      'Rate nun das Wort des Bots, mit einer ganzen Salve. Probier an jeder Stelle viele Buchstaben aus.',
    crashes:
      'Jede Zahl nennt die Buchstaben an genau richtiger Stelle. Ändere wenige auf einmal, um sie zu finden.',
    zero: 'Bei 0 Treffern scheidet jeder Buchstabe an seiner Stelle aus. Das Buchstabenraster streicht sie durch.',
    order:
      'Du bist nah dran. Setz dein bestes Wort nach vorn: Trefft ihr in derselben Runde, zählt das frühere.',
  },
};
