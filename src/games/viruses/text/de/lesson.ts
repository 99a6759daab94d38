import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption:
    'Mit zwei oder drei Nachbarn lebt eine Zelle weiter. Genau drei zeugen eine neue, die ihr einziges Virus erbt.',
  alt: 'Eine Reihe aus drei Zellen, die erste von A infiziert. Eine Generation später sind die Enden tot, und zwei neue Zellen über und unter der mittleren tragen das Virus von A.',
  labels: { before: 'Eine infizierte Zelle', after: 'Danach: zwei' },
  prompts: {
    opening:
      'Bis zu drei Aktionen: Tipp eine graue Zelle an, um sie zu infizieren, oder setz eine auf ein leeres Feld.',
    wiped: 'Du hast keine Zelle mehr. Infiziere eine graue mit zwei oder drei Nachbarn, damit sie überlebt.',
    life: 'Ab jetzt eine Aktion pro Runde. Eine Zelle überlebt mit zwei oder drei Nachbarn, auch diagonal.',
    point: 'Wer nach einer Generation die meisten Zellen hat, bekommt einen Punkt. Zehn Punkte gewinnen.',
    birth: 'Ein leeres Feld mit drei Nachbarn bekommt eine Zelle. Tragen sie nur dein Virus, gehört sie dir.',
    genocide: 'Ab dem Ende von Runde 11 scheidet aus, wer keine Zelle hat.',
  },
};
