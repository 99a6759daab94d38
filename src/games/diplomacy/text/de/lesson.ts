import type * as english from '../en/lesson';

export const lesson: typeof english.lesson = {
  caption:
    'Eins gegen eins ist ein Patt. Mit Unterstützung steht es zwei gegen eins, und der Gegner muss weichen.',
  alt: 'Eine französische Armee zieht von Paris nach Burgund, unterstützt von einer zweiten in Marseille. Mit Stärke 2 gegen 1 vertreibt sie die deutsche Armee dort.',
  labels: { paris: 'Paris', burgundy: 'Burgund', marseilles: 'Marseille' },
  prompts: {
    winter: 'Im Winter passt du deine Einheiten an deine Zentren an. Neue entstehen in leeren Heimatzentren.',
    orders:
      'Tipp eine deiner Einheiten an, dann ihr Ziel. Steuere freie Punkte an, die Versorgungszentren. Dann sende.',
    fall: 'Es ist Herbst. Du bekommst jedes Versorgungszentrum, auf dem am Ende des Zugs deine Einheit steht.',
    support:
      'Gleiche Kräfte ergeben ein Patt. Um eine Einheit zu vertreiben, greif mit einer an und unterstütze mit einer zweiten.',
  },
};
